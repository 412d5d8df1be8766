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
"use strict";(()=>{var d={name:"caf9799889",digests:{"static/main-8ef75753d9.js":"sha256-jvdXU9lJQiknEl1yjcxwuZg/4MGz4Mv6GoHDrbrHgRQ=","static/main-77e4d27e9a.css":"sha256-d+TSfpo8mtFDobC2SmaCsj9CxcQEtUslBrKjCIWfw2c=","static/apology-f063d5a12a.js":"sha256-8GPVoSqxiv6xCZvYLyTHnqQQWyw+GNb2x2adpypleCc=","static/icon-21ff66b03d.svg":"sha256-If9msD0W34UxENrhqkgTVeEyZcOztt7dmQOazkPmhZg=","static/puzzles-fe05548b19.bin":"sha256-/gVUixmvMai99kW9c1HZUzqb3EiT2VBrjudDg8MfNzA=","static/book-2025-01-87d145e1fc.bin":"sha256-h9FF4fymdJFNDPjnjbD5GZ5TrUI1UefO2EjO3paCLXU=","static/extra-book-2025-01-further-769eb53a38.bin":"sha256-dp61Ojj1fUGJcGp9NnipCN4R1Babis2q/U958hd686o=","static/extra-book-2025-06-5fb9bbbade.bin":"sha256-X7m7ut54+Bm0b8/i2VujxNvFp2eqHlo9uRThnfznvNs=","static/extra-book-2025-06-further-d230af5f3f.bin":"sha256-0jCvXz9EKXYOpZddPZ2agEHIoj6QT6zIPB7BAoJQBGE=","static/kernel-0906f45bde.bin":"sha256-CQb0W94rCn5kvxH5aYspcwxYBPYFWEWAUSCm6ZIk7Dg=","static/kernel-simd-65921f559a.bin":"sha256-ZZIfVZqgX37l7glYnZhyY2W7w9+EWmJk9K0bS3PiBxM=","static/kernel-wide-d9d9cbcd80.bin":"sha256-2dnLzYCexhaYHBaBjEPZH2FUPdV9jyVjBc6SybfqpLY=","static/kernel-wide-simd-5540c27b98.bin":"sha256-VUDCe5h1bA9ZnM3OYIpPA768dAoKhOtxhbSXqmcvdA0=","static/kernel-teams-5ca5dcd4ae.bin":"sha256-XKXc1K6YYgSNKS6NivX/VSS/NfAVlLR7v6a0K3iqe+w=","static/kernel-teams-simd-04adf7c7d7.bin":"sha256-BK33x9e3RjK9OkfKDwR8lOqNo1XKV1qO3Rfom/dihPQ="},inShell:["static/main-8ef75753d9.js","static/main-77e4d27e9a.css","static/apology-f063d5a12a.js","static/icon-21ff66b03d.svg"]};var x=[0,97,115,109,1,0,0,0,1,5,1,96,0,1,123,3,2,1,0,10,8,1,6,0,65,0,253,17,11];function m(){return typeof WebAssembly<"u"&&WebAssembly.validate(new Uint8Array(x))}var r=self,n=new URL("./",location.href).href,h=`${n}index.html`,u=`konigsberg ${n} `,l=u+d.name,w="static/extra-";r.addEventListener("install",t=>t.waitUntil(g()));r.addEventListener("activate",t=>t.waitUntil(r.clients.claim()));r.addEventListener("fetch",t=>{let{request:a}=t,e=a.url.split(/[?#]/)[0];a.method==="GET"&&(a.mode==="navigate"&&(e===n||e===h)?(t.respondWith(f(h,a,l)),t.waitUntil(U(t.resultingClientId))):e.startsWith(n+w)?t.respondWith(j(e,a)):e.startsWith(`${n}static/`)&&t.respondWith(f(e,a)))});async function f(t,a,e){return await caches.match(t,{cacheName:e,ignoreVary:!0}).catch(()=>{})??fetch(a)}async function j(t,a){let e=d.digests[t.slice(n.length)],c=await f(t,new Request(a,{integrity:e}));if(e&&c.ok&&await caches.has(l)){let i=c.clone();caches.open(l).then(o=>o.put(t,i)).catch(()=>{})}return c}async function g(){let t=await Promise.all(p().map(async([i,o])=>{let s=k=>fetch(n+i,{integrity:o,cache:k}),y=await caches.match(n+i)??await s("force-cache").catch(()=>s("reload"));return{address:n+i,response:await b(y)}})),a=await b(await fetch(h,{cache:"no-cache"})),e=await a.clone().text();if(!d.inShell.every(i=>e.includes(i)))throw new Error("index.html is of another version");let c=await caches.open(l);await Promise.all(t.map(({address:i,response:o})=>c.put(i,o))),await c.put(h,a),await r.skipWaiting()}function p(){return Object.entries(d.digests).filter(([t])=>t.startsWith("static/kernel")?t.includes("-simd-")===m():!t.startsWith(w))}async function b(t){if(!t.ok)throw new Error(`${t.url} answered ${t.status}`);if(!t.redirected)return t;let a={"content-type":t.headers.get("content-type")??""};return new Response(await t.blob(),{headers:a})}async function U(t){if((await Promise.all(p().map(([s])=>caches.match(n+s,{cacheName:l,ignoreVary:!0})))).every(Boolean)||await g(),(await r.clients.matchAll()).some(({id:s})=>s!==t))return;let{installing:c,waiting:i}=r.registration;if(c||i)return;let o=(await caches.keys()).filter(s=>s.startsWith(u)&&s!==l);await Promise.all(o.map(s=>caches.delete(s)))}})();
