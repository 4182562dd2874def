// Shows a note in place of the client in a browser that is too old to run it. Every browser must be able
// to read this file, so it is no module and has no newer syntax than ES5.
// What it looks for came with Chromium 85, Safari 15 and Firefox 91, in that order.

if (
  !("replaceAll" in String.prototype && "BigInt64Array" in window && "formatRange" in Intl.DateTimeFormat.prototype)
) {
  document.documentElement.className = "too-old";
}
