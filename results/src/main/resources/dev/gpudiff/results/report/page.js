// Reads the data, and joins the parts of the page.

const STANDINGS = ['failed', 'skipped', 'passed'];

const summary = readData('summary');
const devices = summary.devices.map((device, index) => ({ ...device, index }));
const rows = readData('rows').map(readRow);
const chosenVerdicts = new Set();
let details = null;
const matrix = new Matrix((row, device) =>
  showDetail(row, device, (index) => (details ??= readData('details'))[index]),
);

function readRow([name, packed]) {
  const text = (index) => summary.texts[index];
  const side = ([state, words, machineCode]) => ({ state: text(state), words, machineCode });
  const cells = [];
  for (const [device, verdict, standing, reason, milliseconds, base, head, likeness, detail] of packed) {
    cells[device] = {
      device: devices[device],
      verdict: text(verdict),
      standing: text(standing),
      rank: STANDINGS.indexOf(text(standing)) * VERDICTS.length + VERDICTS.indexOf(text(verdict)),
      reason: text(reason),
      milliseconds,
      base: side(base),
      head: side(head),
      likeness,
      detail,
    };
  }
  return { name, cells };
}

/** Shows the rows that pass the filters, and chooses one of them if it is given. */
function filter(chosenRow) {
  const only = byId('device-filter').value;
  const columns = only === '' ? devices : [devices[only]];
  const words = byId('search').value.toLowerCase().split(/\s+/).filter((word) => word);
  const disagreeing = byId('disagree').checked;
  const growth = ({ base, head }) => (base.words > 0 && head.words > 0 ? head.words / base.words : 0);
  const orderOf = {
    worst: (cells) => least(cells.map((cell) => cell.rank)),
    growth: (cells) => -most(cells.map(growth)),
    name: () => 0,
  }[byId('order').value];
  const mentions = (row, cells, word) =>
    row.name.toLowerCase().includes(word) || cells.some((cell) => cell.reason.toLowerCase().includes(word));
  const shown = rows
    .map((row) => ({ row, cells: columns.flatMap((device) => row.cells[device.index] ?? []) }))
    .filter(({ cells }) => cells.some((cell) => chosenVerdicts.size === 0 || chosenVerdicts.has(cell.verdict)))
    .filter(({ row, cells }) => words.every((word) => mentions(row, cells, word)))
    .filter(({ row }) => !disagreeing || disagree(row.cells.filter((cell) => cell)))
    .map(({ row, cells }) => ({ row, order: orderOf(cells) }))
    .sort((one, other) => one.order - other.order)
    .map(({ row }) => row);
  byId('shown').textContent = `${number(shown.length)} of ${number(rows.length)} cases`;
  matrix.show(shown, columns, chosenRow);
}

function disagree(cells) {
  const outputs = new Set(cells.map((cell) => cell.likeness).filter((likeness) => likeness >= 0));
  return outputs.size > 1 || cells.some((cell) => cell.verdict !== cells[0].verdict);
}

function reveal(name) {
  byId('search').value = '';
  byId('device-filter').value = '';
  byId('disagree').checked = false;
  chosenVerdicts.clear();
  showVerdictFilter();
  filter(rows.find((row) => row.name === name));
  byId('matrix').focus();
}

function showVerdictFilter() {
  const seen = VERDICTS.filter((verdict) => devices.some((device) => device.verdicts[verdict]));
  const buttons = seen.map((verdict) => {
    const button = element(
      'button',
      { type: 'button', class: `tone-${TONES.get(verdict)}`, 'aria-pressed': false },
      verdict,
    );
    button.addEventListener('click', () => {
      if (!chosenVerdicts.delete(verdict)) {
        chosenVerdicts.add(verdict);
      }
      button.setAttribute('aria-pressed', chosenVerdicts.has(verdict));
      filter();
    });
    return button;
  });
  byId('verdict-filter').replaceChildren(...buttons);
}

function deviceCard(device) {
  const verdicts = VERDICTS.filter((verdict) => device.verdicts[verdict]);
  const shares = verdicts.map((verdict) => {
    const share = element('span', { class: `tone-${TONES.get(verdict)}` });
    share.style.flexGrow = device.verdicts[verdict];
    return share;
  });
  const counts = verdicts.map((verdict) => `${number(device.verdicts[verdict])} ${verdict}`);
  return element(
    'li',
    { class: 'panel' },
    paragraph(
      element('strong', {}, device.id),
      device.traits.flatMap((trait) => [' ', badge(trait, ['real', 'software'].includes(trait) ? 'fixed' : 'skipped')]),
    ),
    element('p', { class: 'about quiet' }, device.description),
    element('div', { class: 'bar' }, shares),
    paragraph(counts.join(', ') || 'no results'),
  );
}

function quirkTable() {
  const quirks = [...new Set(devices.flatMap((device) => Object.keys(device.explained)))].sort();
  const cases = (device, quirk) =>
    Object.hasOwn(device.explained, quirk) ? `${number(device.explained[quirk])} cases` : quiet('\u2013');
  const lines = quirks.map((quirk) => [element('code', {}, quirk), ...devices.map((device) => cases(device, quirk))]);
  return quirks.length > 0
    ? table(['quirk', ...devices.map((device) => device.id)], lines)
    : quiet('No quirk bears on these results.');
}

function showSummary() {
  const { headline, exitCode, tally } = summary;
  const items = (lines) => lines.map((line) => element('li', {}, line));
  const options = () => devices.map((device) => element('option', { value: device.index }, device.id));
  document.title = `gpudiff: ${headline}`;
  byId('headline').textContent = headline;
  byId('headline').classList.add(`tone-${['passed', 'failed'][exitCode] ?? 'skipped'}`);
  byId('tally').textContent = ['passed', 'failed', 'skipped']
    .map((standing) => `${number(tally[standing])} ${standing}`)
    .join(', ');
  byId('coverage').textContent = summary.coverage;
  const facts = { base: summary.base, head: summary.head, cases: summary.selection, gpudiff: summary.versions };
  byId('sides').append(...Object.entries(facts).flatMap(([name, fact]) => [`${name} `, element('code', {}, fact)]));
  byId('commands').textContent = summary.commands.join('\n');
  byId('reasons').append(
    ...items(summary.notices.map(({ text, link }) => (link ? element('a', { href: link }, text) : text))),
  );
  byId('reasons').append(...items(summary.reasons));
  byId('devices').append(...devices.map(deviceCard));
  byId('device-filter').append(...options());
  byId('plot-device').append(...options());
  byId('quirks').append(quirkTable());
  byId('gains').textContent = summary.gains.join('\n').trim() || 'Nothing was measured.';
  byId('remarks').append(...items(summary.remarks));
}

function plot() {
  if (devices.length > 0) {
    showPlots(rows, devices[byId('plot-device').value], reveal);
  }
}

function switchTheme() {
  const style = document.documentElement.style;
  const dark = style.colorScheme
    ? style.colorScheme === 'dark'
    : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = dark ? 'light' : 'dark';
}

function shortcut(event) {
  if (event.key === '/' && event.target !== byId('search')) {
    event.preventDefault();
    byId('search').focus();
  } else if (event.target === byId('search') ? event.key === 'Enter' : event.key === 'Escape') {
    byId('matrix').focus();
  }
}

showSummary();
showVerdictFilter();
filter();
plot();
for (const id of ['search', 'device-filter', 'order', 'disagree']) {
  byId(id).addEventListener('input', () => filter());
}
byId('plot-device').addEventListener('input', plot);
byId('theme').addEventListener('click', switchTheme);
document.addEventListener('keydown', shortcut);
