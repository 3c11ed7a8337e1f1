// The small pieces that every page is built from.

import { html } from "htm/preact";

/** @import { ComponentChildren } from "preact" */

/** @param {{title: string, hint?: string, tools?: ComponentChildren, children: ComponentChildren}} props */
export function Card({ title, hint, tools, children }) {
  return html`
    <section class="card" aria-label=${title}>
      <header>
        <h2>${title}</h2>
        ${hint && html`<p class="hint">${hint}</p>`}
        ${tools && html`<div class="tools">${tools}</div>`}
      </header>
      ${children}
    </section>`;
}

/** A table that scrolls sideways where it doesn't fit. @param {{kind?: string, children: ComponentChildren}} props */
export function Table({ kind, children }) {
  return html`<div class="scroll" tabindex="0"><table class=${kind}>${children}</table></div>`;
}

/**
 * A user's text, set apart so that right-to-left script can't reorder what is around it.
 * @param {{text: string, href?: string}} props
 */
export function Name({ text, href }) {
  const name = html`<bdi class="name">${text}</bdi>`;
  return href ? html`<a href=${href}>${name}</a>` : name;
}

/** Which version of a submission played, if it is one. @param {{number?: number}} props */
export function Version({ number }) {
  return number ? html`<span class="tag" title="Version ${number}">v${number}</span>` : null;
}

/** @param {{status: string}} props */
export function Status({ status }) {
  return html`<span class="status ${status}">${status}</span>`;
}

/** Large figures, each under its label. @param {{items: [string, ComponentChildren][]}} props */
export function Figures({ items }) {
  return html`
    <dl class="figures">
      ${items.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
    </dl>`;
}
