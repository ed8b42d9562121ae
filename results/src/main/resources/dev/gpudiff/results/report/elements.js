// What all parts of the page share. Text goes into the page as text nodes, never as markup.

const byId = (id) => document.getElementById(id);
const readData = (name) => JSON.parse(byId(`${name}-data`).textContent);
const number = (value) => value.toLocaleString('en-US', { maximumFractionDigits: 3 });

/** Each verdict's colour where no standing is known, the worst first. */
const TONES = new Map([
  ['regression', 'failed'],
  ['bad-case', 'failed'],
  ['changed', 'failed'],
  ['already-failing', 'failed'],
  ['unstable', 'skipped'],
  ['inconclusive', 'skipped'],
  ['unsupported', 'skipped'],
  ['quirk', 'quirk'],
  ['fixed', 'fixed'],
  ['same', 'passed'],
]);
const VERDICTS = [...TONES.keys()];

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child !== null));
  return node;
}

const element = (tag, attributes, ...children) =>
  fill(document.createElement(tag), attributes, children);

const shape = (tag, attributes, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const badge = (text, tone) => element('span', { class: `badge tone-${tone}` }, text);
const quiet = (text) => element('span', { class: 'quiet' }, text);

function verdictBadge(cell) {
  const tone = TONES.get(cell.verdict);
  if (tone === 'failed' && cell.standing === 'passed') {
    return badge('accepted', 'quirk');
  }
  return badge(cell.verdict, cell.standing === 'passed' ? tone : cell.standing);
}

function table(headings, rows) {
  const line = (tag, cells) => element('tr', {}, cells.map((cell) => element(tag, {}, cell)));
  return element('table', {}, line('th', headings), rows.map((row) => line('td', row)));
}

