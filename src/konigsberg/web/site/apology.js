/** Says why the page is empty, where its script could not run. It is built for any browser. */

// biome-ignore-all lint/suspicious/noVar: browsers that need this file know no other kind
// biome-ignore-all lint/correctness/noInnerDeclarations: as above

var SENTENCES = {
  en: "The game could not start. Reload the page, or open it in a newer browser: iOS 15, Chrome 90, Firefox 102 or later.",
  "zh-Hant":
    "遊戲無法啟動。請重新載入，或改用較新的瀏覽器開啟：iOS 15、Chrome 90、Firefox 102 或更新版本。",
  "zh-Hans":
    "游戏无法启动。请重新加载，或改用较新的浏览器打开：iOS 15、Chrome 90、Firefox 102 或更新版本。",
};

addEventListener("load", () => {
  if (document.documentElement.hasAttribute("data-started")) return;
  var tag = /[?&]lang=([\w-]+)/.exec(location.search)?.[1] ?? navigator.language;
  var traditional = !/-hans/i.test(tag) && /^yue|-(hant|tw|hk|mo)/i.test(tag);
  /** @type {keyof typeof SENTENCES} */
  var language = /^(zh|yue)/i.test(tag) ? (traditional ? "zh-Hant" : "zh-Hans") : "en";
  var notice = document.createElement("p");
  notice.lang = language;
  notice.setAttribute("role", "alert");
  notice.style.padding = "2em";
  notice.textContent = SENTENCES[language];
  document.body.insertBefore(notice, document.body.firstChild);
});
