// Who the pages are for, and how far each class has got. It is all in this browser: see docs/formats.md.
// What scripts share is a `var`, as the site shows one page after another in the same window.
var make = (name, properties, ...children) => {
  const node = Object.assign(document.createElement(name), properties);
  node.append(...children);
  return node;
};

var classes = (() => {
  const VERSION = 1, OWN = "own";
  const { user, base, atTheFront } = document.currentScript.dataset;
  const KEY = `dicelab classes/${user}`, root = document.documentElement;
  const newClass = (id, name) => ({ id, name, route: "", lessons: {}, names: [], away: [], awayOn: "", picked: [] });
  let held = {
    version: VERSION,
    chosen: atTheFront === undefined ? OWN : "first",
    isWhole: false,
    classes: [newClass("first", "My class"), newClass(OWN, "On my own")],
  };

  const isLike = (model, thing) => Object.keys(model).every((key) => thing[key]?.constructor === model[key].constructor);

  // Another tab may have written since. What cannot be understood is not written over by a look.
  function read() {
    try {
      const stored = JSON.parse(localStorage.getItem(KEY));
      if (stored?.version > VERSION) return false;
      const isSound = isLike(held, stored) && stored.classes.every((each) => isLike(held.classes[0], each));
      if (isSound && stored.classes.some((each) => each.id === OWN)) held = stored;
    } catch {
      // There is nothing yet, or storage is off.
    }
    return true;
  }

  // False if it could not be kept. It then lasts until the page is left.
  function change(how) {
    const mayWrite = isKept && read();
    how(held);
    try {
      if (mayWrite) localStorage.setItem(KEY, JSON.stringify(held));
      return (isKept = mayWrite);
    } catch {
      return (isKept = false);
    }
  }

  let isKept = read();
  const find = (id) => held.classes.find((each) => each.id === id);
  // A teacher's link to some practice is for one pupil.
  const isPractice = /[?&](level|length)=/i.test(location.search);
  const first = (!isPractice && find(held.chosen)) || find(OWN);
  const suffixOf = (id) => (id === OWN ? "" : ` @${id}`);
  const today = () => new Date().toDateString();

  // Its notebook's name. The site's pages end .html, and some hosts take that off.
  function pageAt(address) {
    const path = new URL(address, location).pathname.slice(new URL(base, location).pathname.length);
    return path.replace(/^voila\/render\//, "").replace(/(\.ipynb|\.html)?$/, ".ipynb");
  }

  const api = {
    OWN,
    isClass: first.id !== OWN,
    all: () => held.classes,
    // It stays the same for as long as the page is open, whatever another tab chooses.
    ours: () => find(first.id) ?? first,
    change,
    changeOurs: (how) => change(() => how(api.ours())),
    isWhole: () => held.isWhole,
    pageAt,
    away: () => (api.ours().awayOn === today() ? api.ours().away : []),
    setAway: (away) => api.changeOurs((ours) => Object.assign(ours, { away, awayOn: today() })),
    here: () => api.ours().names.filter((name) => !api.away().includes(name)),
    add(name) {
      const id = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
      return change((all) => all.classes.splice(-1, 0, newClass((all.chosen = id), name)));
    },
    remove(id) {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith("dicelab ") && key.endsWith(suffixOf(id))) localStorage.removeItem(key);
      }
      change((all) => {
        all.classes = all.classes.filter((each) => each.id !== id);
        if (all.chosen === id) all.chosen = all.classes[0].id;
      });
    },
  };

  root.classList.toggle("class", api.isClass);
  if ("hasStages" in root.dataset) {
    root.classList.toggle("staged", !held.isWhole);
    // For the keepers. Other pages, such as homework and marking, are the same for every class.
    window.dicelabAudience = {
      suffix: suffixOf(first.id),
      name: () => (api.isClass ? api.ours().name : ""),
      names: api.here,
    };
  }
  return api;
})();

// Reads something small that lasts as long as this tab does, or with a value, writes it.
function forThisTab(key, value) {
  try {
    if (value === undefined) return JSON.parse(sessionStorage.getItem(key));
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Storage is off, so it lasts only as long as the page.
  }
}
