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
"use strict";(()=>{var o={name:"9123b67fa4",digests:{"static/main-4adba047c1.js":"sha256-StugR8Hce5ULhnTPKWmElEX1aRsaRuAcpu1xTGdG7JE=","static/main-8c20afa21a.css":"sha256-jCCvohrU4Dul0Fgbh+0g4PyEhyuQtUUGf6Ha57KbAmY=","static/apology-f063d5a12a.js":"sha256-8GPVoSqxiv6xCZvYLyTHnqQQWyw+GNb2x2adpypleCc=","static/icon-21ff66b03d.svg":"sha256-If9msD0W34UxENrhqkgTVeEyZcOztt7dmQOazkPmhZg=","static/puzzles-fe05548b19.bin":"sha256-/gVUixmvMai99kW9c1HZUzqb3EiT2VBrjudDg8MfNzA=","static/book-a42215004b.bin":"sha256-pCIVAEvGRhHqB76CLw48N2QpF+HgprH/+VagigzYYdM=","static/kernel-093553d984.bin":"sha256-CTVT2YTa5mY1HLvmwcm13PU8TL4X1t47fKZXwQJrJNk=","static/kernel-simd-f525f4de77.bin":"sha256-9SX03neHICrHimJbuc8PPSV3/VyIDIWQmgETpGftqOE=","static/kernel-wide-cde0423974.bin":"sha256-zeBCOXTKBbbDaCpAOjyVSiVZ08mMpBw2woX9Csm/iPo=","static/kernel-wide-simd-710024eb4b.bin":"sha256-cQAk60u6WU73zlSjjOqzrC8qc2zGnU1itA38QQvvMXI="},inShell:["static/main-4adba047c1.js","static/main-8c20afa21a.css","static/apology-f063d5a12a.js","static/icon-21ff66b03d.svg"]};var n=self,c=new URL("./",location.href).href,l=`${c}index.html`,m=`konigsberg ${c} `,h=m+o.name;n.addEventListener("install",t=>t.waitUntil(u()));n.addEventListener("activate",t=>t.waitUntil(n.clients.claim()));n.addEventListener("fetch",t=>{let{request:a}=t,i=a.url.split(/[?#]/)[0];a.method==="GET"&&(a.mode==="navigate"&&(i===c||i===l)?(t.respondWith(f(l,a,h)),t.waitUntil(p(t.resultingClientId))):i.startsWith(`${c}static/`)&&t.respondWith(f(i,a)))});async function f(t,a,i){return await caches.match(t,{cacheName:i,ignoreVary:!0}).catch(()=>{})??fetch(a)}async function u(){let t=await Promise.all(Object.entries(o.digests).map(async([s,e])=>{let d=g=>fetch(c+s,{integrity:e,cache:g}),b=await caches.match(c+s)??await d("force-cache").catch(()=>d("reload"));return{address:c+s,response:await w(b)}})),a=await w(await fetch(l,{cache:"no-cache"})),i=await a.clone().text();if(!o.inShell.every(s=>i.includes(s)))throw new Error("index.html is of another version");let r=await caches.open(h);await Promise.all(t.map(({address:s,response:e})=>r.put(s,e))),await r.put(l,a),await n.skipWaiting()}async function w(t){if(!t.ok)throw new Error(`${t.url} answered ${t.status}`);if(!t.redirected)return t;let a={"content-type":t.headers.get("content-type")??""};return new Response(await t.blob(),{headers:a})}async function p(t){if(await caches.has(h)||await u(),(await n.clients.matchAll()).some(({id:e})=>e!==t))return;let{installing:i,waiting:r}=n.registration;if(i||r)return;let s=(await caches.keys()).filter(e=>e.startsWith(m)&&e!==h);await Promise.all(s.map(e=>caches.delete(e)))}})();
