/*! konigsberg-page

MIT License

Copyright (c) 2026 The Königsberg software contributors

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
"use strict";(function(){var i={en:"The game could not start. Reload the page, or open it in a newer browser: iOS 15, Chrome 90, Firefox 102 or later.","zh-Hant":"遊戲無法啟動。請重新載入，或改用較新的瀏覽器開啟：iOS 15、Chrome 90、Firefox 102 或更新版本。","zh-Hans":"游戏无法启动。请重新加载，或改用较新的浏览器打开：iOS 15、Chrome 90、Firefox 102 或更新版本。"};addEventListener("load",function(){var n,r;if(!document.documentElement.hasAttribute("data-started")){var t=(r=(n=/[?&]lang=([\w-]+)/.exec(location.search))==null?void 0:n[1])!=null?r:navigator.language,o=!/-hans/i.test(t)&&/^yue|-(hant|tw|hk|mo)/i.test(t),a=/^(zh|yue)/i.test(t)?o?"zh-Hant":"zh-Hans":"en",e=document.createElement("p");e.lang=a,e.setAttribute("role","alert"),e.style.padding="2em",e.textContent=i[a],document.body.insertBefore(e,document.body.firstChild)}});})();
