// What panels and keepers both do.

function saveFile(name, buffer) {
  const href = URL.createObjectURL(new Blob([buffer]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function post(model, content, buffers = []) {
  try {
    model.send(content, undefined, buffers);
  } catch {
    // The kernel has gone, and the banner says so.
  }
}
