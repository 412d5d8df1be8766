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
"use strict";(()=>{var d={name:"a2c1ca43ce",digests:{"static/main-1296af211c.js":"sha256-EpavIRwfTZMLn9ZnxUWA5Y8MtapRFw2YKH/zQ+1rKuk=","static/main-189fdd7c8f.css":"sha256-GJ/dfI8O+GO4o/Zi7M/Lb6RhjtnIgKwmLZuzW7IuvKs=","static/apology-f063d5a12a.js":"sha256-8GPVoSqxiv6xCZvYLyTHnqQQWyw+GNb2x2adpypleCc=","static/icon-21ff66b03d.svg":"sha256-If9msD0W34UxENrhqkgTVeEyZcOztt7dmQOazkPmhZg=","static/puzzles-fe05548b19.bin":"sha256-/gVUixmvMai99kW9c1HZUzqb3EiT2VBrjudDg8MfNzA=","static/book-a42215004b.bin":"sha256-pCIVAEvGRhHqB76CLw48N2QpF+HgprH/+VagigzYYdM=","static/kernel-88a6373728.bin":"sha256-iKY3Nyiks6bU/yRnLbGXfj3HIRB9VSLa/vVOZ7snIRE=","static/kernel-simd-9050b3d2a9.bin":"sha256-kFCz0qkOtNKGNv3bzAlTtXxvRrwMaGGKkmhIUfhmgoU=","static/kernel-wide-76582c35ca.bin":"sha256-dlgsNcoAq0C6tLL0/ouNbHrWmK9HjUU3yaLLdcGzoGI=","static/kernel-wide-simd-c1804eab57.bin":"sha256-wYBOq1dSseKsmowl2yfwfzUj1EmiC6xu4LeckV8htHI=","static/kernel-teams-91c93d61b0.bin":"sha256-kck9YbCdD0DwIzKWZMtOIsRScLbwgfWRLkVcKumhrMU=","static/kernel-teams-simd-55395a886f.bin":"sha256-VTlaiG9eIkwrw9f7U0UigJg5eAJOCITobaT3xVxu+dw="},inShell:["static/main-1296af211c.js","static/main-189fdd7c8f.css","static/apology-f063d5a12a.js","static/icon-21ff66b03d.svg"]};var I=[0,97,115,109,1,0,0,0,1,5,1,96,0,1,123,3,2,1,0,10,8,1,6,0,65,0,253,17,11];function h(){return typeof WebAssembly<"u"&&WebAssembly.validate(new Uint8Array(I))}var c=self,n=new URL("./",location.href).href,l=`${n}index.html`,u=`konigsberg ${n} `,f=u+d.name;c.addEventListener("install",t=>t.waitUntil(b()));c.addEventListener("activate",t=>t.waitUntil(c.clients.claim()));c.addEventListener("fetch",t=>{let{request:a}=t,i=a.url.split(/[?#]/)[0];a.method==="GET"&&(a.mode==="navigate"&&(i===n||i===l)?(t.respondWith(m(l,a,f)),t.waitUntil(p(t.resultingClientId))):i.startsWith(`${n}static/`)&&t.respondWith(m(i,a)))});async function m(t,a,i){return await caches.match(t,{cacheName:i,ignoreVary:!0}).catch(()=>{})??fetch(a)}async function b(){let t=await Promise.all(g().map(async([s,o])=>{let e=y=>fetch(n+s,{integrity:o,cache:y}),k=await caches.match(n+s)??await e("force-cache").catch(()=>e("reload"));return{address:n+s,response:await w(k)}})),a=await w(await fetch(l,{cache:"no-cache"})),i=await a.clone().text();if(!d.inShell.every(s=>i.includes(s)))throw new Error("index.html is of another version");let r=await caches.open(f);await Promise.all(t.map(({address:s,response:o})=>r.put(s,o))),await r.put(l,a),await c.skipWaiting()}function g(){return Object.entries(d.digests).filter(([t])=>!t.startsWith("static/kernel")||t.includes("-simd-")===h())}async function w(t){if(!t.ok)throw new Error(`${t.url} answered ${t.status}`);if(!t.redirected)return t;let a={"content-type":t.headers.get("content-type")??""};return new Response(await t.blob(),{headers:a})}async function p(t){if((await Promise.all(g().map(([e])=>caches.match(n+e,{cacheName:f,ignoreVary:!0})))).every(Boolean)||await b(),(await c.clients.matchAll()).some(({id:e})=>e!==t))return;let{installing:r,waiting:s}=c.registration;if(r||s)return;let o=(await caches.keys()).filter(e=>e.startsWith(u)&&e!==f);await Promise.all(o.map(e=>caches.delete(e)))}})();
