"use strict";
// Small tools. Users' text reaches the page only as text nodes: the policy forbids parsing it.

const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const fromTemplate = (id) => byId(id).content.cloneNode(true);
const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** An element from "tag.class.class", optional properties, and children. */
function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

const button = (label, onclick) => make("button", { type: "button", onclick }, label);
const badge = (level) => make(`span.level.${level}`, level.replace("-", " "));

function pathName(path) {
  const cut = path.lastIndexOf("/") + 1;
  return make("span.path", make("span.folder.screen", path.slice(0, cut)), path.slice(cut));
}

function keyed(control, key) {
  control.ariaKeyShortcuts = key;
  control.append(make("kbd", { ariaHidden: "true" }, key.slice(0, 3)));
  return control;
}
