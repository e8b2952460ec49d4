function saveFile(name, buffer) {
  const href = URL.createObjectURL(new Blob([buffer]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
