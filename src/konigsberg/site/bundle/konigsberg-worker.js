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
"use strict";(()=>{var h={name:"aae4217c3b",digests:{"static/main-5eb16c0e47.js":"sha256-XrFsDkcSB2XU3dRs5Z53x8qFbNZQumK0gQxChu4DYso=","static/main-38e6fad3a4.css":"sha256-OOb606T11C7ydP5GvnI36rioIRoABnNOmjB71uxY6NI=","static/apology-f063d5a12a.js":"sha256-8GPVoSqxiv6xCZvYLyTHnqQQWyw+GNb2x2adpypleCc=","static/icon-21ff66b03d.svg":"sha256-If9msD0W34UxENrhqkgTVeEyZcOztt7dmQOazkPmhZg=","static/puzzles-fe05548b19.bin":"sha256-/gVUixmvMai99kW9c1HZUzqb3EiT2VBrjudDg8MfNzA=","static/book-2025-01-87d145e1fc.bin":"sha256-h9FF4fymdJFNDPjnjbD5GZ5TrUI1UefO2EjO3paCLXU=","static/extra-book-2025-01-further-f87f9006be.bin":"sha256-+H+QBr5Hrc/dIaViF1sso/KRDpO2ysG866hrIqAXDWk=","static/extra-book-2025-06-5fb9bbbade.bin":"sha256-X7m7ut54+Bm0b8/i2VujxNvFp2eqHlo9uRThnfznvNs=","static/extra-book-2025-06-further-4dcccde126.bin":"sha256-TczN4SaIVj+0QT/aRehzcrFnf9T1fpBKbOt6kqwOb7A=","static/kernel-eac94442ec.bin":"sha256-6slEQuxegKqfYBssw7cxYHK4Bm26PFuWEhBsc5qgK34=","static/kernel-simd-c8ec404f9c.bin":"sha256-yOxAT5xSoX/33wNLF8BBAcXTfhMNvwtKJP+hsbVjmno=","static/kernel-wide-41d7613973.bin":"sha256-QddhOXObuJbBxrpaueeTquYS2kcpcVOayBrqxVynBEU=","static/kernel-wide-simd-c89038903d.bin":"sha256-yJA4kD1E1I20DVQL2MfsfBOCcuTmZ21qOJSeni0NNrQ=","static/kernel-teams-9d8d8ad3a2.bin":"sha256-nY2K06Jod9e43vsl6Wuosb/KGRItl+itZ5VqrNBLIHc=","static/kernel-teams-simd-b3fe20d97a.bin":"sha256-s/4g2Xrmll6tM8wa/NJAQ0ti1qWlvB3yBT2qyCcLV4o="},inShell:["static/main-5eb16c0e47.js","static/main-38e6fad3a4.css","static/apology-f063d5a12a.js","static/icon-21ff66b03d.svg"]};var x=[0,97,115,109,1,0,0,0,1,5,1,96,0,1,123,3,2,1,0,10,8,1,6,0,65,0,253,17,11];function u(){return typeof WebAssembly<"u"&&WebAssembly.validate(new Uint8Array(x))}var o=self,n=new URL("./",location.href).href,d=`${n}index.html`,m=`konigsberg ${n} `,l=m+h.name,w="static/extra-";o.addEventListener("install",t=>t.waitUntil(y()));o.addEventListener("activate",t=>t.waitUntil(o.clients.claim()));o.addEventListener("fetch",t=>{let{request:e}=t,a=e.url.split(/[?#]/)[0];e.method==="GET"&&(e.mode==="navigate"&&(a===n||a===d)?(t.respondWith(f(d,e,l)),t.waitUntil(E(t.resultingClientId))):a.startsWith(n+w)?t.respondWith(O(a,e)):a.startsWith(`${n}static/`)&&t.respondWith(f(a,e)))});async function f(t,e,a){return await caches.match(t,{cacheName:a,ignoreVary:!0}).catch(()=>{})??fetch(e)}async function O(t,e){let a=h.digests[t.slice(n.length)],c=await f(t,new Request(e,{integrity:a}));if(a&&c.ok&&await caches.has(l)){let s=c.clone();caches.open(l).then(r=>r.put(t,s)).catch(()=>{})}return c}async function y(){let t=await Promise.all(g().map(async([s,r])=>{let i=k=>fetch(n+s,{integrity:r,cache:k}),p=await caches.match(n+s)??await i("force-cache").catch(()=>i("reload"));return{address:n+s,response:await b(p)}})),e=await b(await fetch(d,{cache:"no-cache"})),a=await e.clone().text();if(!h.inShell.every(s=>a.includes(s)))throw new Error("index.html is of another version");let c=await caches.open(l);await Promise.all(t.map(({address:s,response:r})=>c.put(s,r))),await c.put(d,e),await o.skipWaiting()}function g(){return Object.entries(h.digests).filter(([t])=>t.startsWith("static/kernel")?t.includes("-simd-")===u():!t.startsWith(w))}async function b(t){if(!t.ok)throw new Error(`${t.url} answered ${t.status}`);if(!t.redirected)return t;let e={"content-type":t.headers.get("content-type")??""};return new Response(await t.blob(),{headers:e})}async function E(t){if((await Promise.all(g().map(([i])=>caches.match(n+i,{cacheName:l,ignoreVary:!0})))).every(Boolean)||await y(),(await o.clients.matchAll()).some(({id:i})=>i!==t))return;let{installing:c,waiting:s}=o.registration;if(c||s)return;let r=(await caches.keys()).filter(i=>i.startsWith(m)&&i!==l);await Promise.all(r.map(i=>caches.delete(i)))}})();
