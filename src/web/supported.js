// Tells a browser that is too old for the page so. It is written for the oldest: no modules, no let.

(function () {
  var hasStyles = window.CSS && "supports" in CSS && CSS.supports("translate", "0");
  if (hasStyles && "HTMLDialogElement" in window && "hasOwn" in Object) return;
  document.documentElement.className = "too-old";
  [
    "This browser is too old for recess. It needs Safari 15.4 (iPadOS or iOS 15.4), Chrome or " +
      "Edge 104, Firefox 98, or anything newer. Update it, or ask your teacher for another device.",
    "Questo browser è troppo vecchio per recess. Serve Safari 15.4 (iPadOS o iOS 15.4), Chrome o " +
      "Edge 104, Firefox 98, o una versione più recente. Aggiornalo, o chiedi un altro dispositivo.",
  ].forEach(function (sentence, place) {
    var paragraph = document.createElement("p");
    paragraph.lang = ["en", "it"][place];
    paragraph.textContent = sentence;
    document.body.appendChild(paragraph);
  });
})();
