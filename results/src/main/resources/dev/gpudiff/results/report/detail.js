// The panel of the chosen result: its cause, and its wrong bytes beside the guest's code.

const DETAIL_LEFT_OUT = -2;
const BYTES_IN_A_LINE = 8;
const MACHINE_FIGURES = [
  ['instructions', 'instructions'],
  ['VGPRs', 'vgprs'],
  ['SGPRs', 'sgprs'],
  ['spills', 'spills'],
  ['code bytes', 'codeSize'],
];

const hex = (value, digits = 1) => `0x${value.toString(16).padStart(digits, '0')}`;
const place = (region, offset) => region + (offset < 0 ? '-' : '+') + hex(Math.abs(offset));
const paragraph = (...children) => element('p', {}, ...children);
const subheading = (text) => element('h3', {}, text);

/** Shows a cell. The last argument gives the details of an index. */
function showDetail(row, device, detailAt) {
  const panel = byId('detail');
  const cell = row?.cells[device?.index];
  panel.scrollTop = 0;
  if (!cell) {
    const why = row ? `There is no result for ${row.name} on ${device.id}.` : 'No case to show.';
    panel.replaceChildren(paragraph(quiet(why)));
    return;
  }
  const alike = row.cells.filter(
    (other) => other && other !== cell && cell.likeness >= 0 && other.likeness === cell.likeness,
  );
  panel.replaceChildren();
  fill(panel, {}, [
    element('h2', {}, verdictBadge(cell), row.name, quiet(`on ${device.id}`)),
    cell.reason ? paragraph(cell.reason) : null,
    alike.length > 0
      ? paragraph(quiet(`Head behaves the same on ${alike.map((other) => other.device.id).join(', ')}.`))
      : null,
    cell.detail >= 0 ? evidence(detailAt(cell.detail)) : null,
    cell.detail === DETAIL_LEFT_OUT
      ? paragraph(quiet('Too many results have wrong bytes to show them all; see results.json.'))
      : null,
    device.traits.includes('pasted')
      ? paragraph(quiet('This result was pasted. The comment may tell more.'))
      : [subheading(`The sides (${number(cell.milliseconds)} ms)`), sidesTable(cell)],
  ]);
}

function sidesTable(cell) {
  const figures = cell.base.machineCode || cell.head.machineCode ? MACHINE_FIGURES : [];
  const line = (name, side) => [
    name,
    side.state,
    side.words > 0 ? number(side.words) : '',
    ...figures.map(([, field]) => (side.machineCode ? number(side.machineCode[field]) : '')),
  ];
  return table(
    ['', 'state', 'SPIR-V words', ...figures.map(([heading]) => heading)],
    [line('base', cell.base), line('head', cell.head)],
  );
}

function evidence({ mismatches, excerpt }) {
  const windows = excerpt?.windows ?? [];
  const bytes =
    windows.length > 0
      ? windows.map((window) => hexDifference(window, mismatches[0].source)).flat()
      : [subheading('Values'), element('pre', {}, mismatches.map(valueDifference).flat())];
  return [
    element(
      'div',
      { class: 'evidence' },
      element('div', { id: 'hex' }, bytes),
      element('div', { id: 'listing' }, listing(excerpt?.listing ?? [], mismatches)),
    ),
    ...(excerpt?.picture ? pictures(excerpt.picture) : []),
    subheading('Mismatches'),
    table(['where', 'wanted', 'actual', 'stored by', 'notes'], mismatches.map(mismatchRow)),
  ];
}

/** Draws texels from six hex digits each. A canvas needs no image, which the page's policy forbids. */
function drawing(caption, width, digits) {
  const shades = digits.match(/../g) ?? [];
  const columns = Math.max(1, Math.min(width, shades.length));
  const canvas = element('canvas', { width: columns, height: Math.ceil(shades.length / 3 / columns) });
  const pen = canvas.getContext('2d');
  (digits.match(/.{6}/g) ?? []).forEach((colour, index) => {
    pen.fillStyle = `#${colour}`;
    pen.fillRect(index % columns, Math.floor(index / columns), 1, 1);
  });
  return element('div', {}, canvas, quiet(caption));
}

function pictures({ title, against, width, wanted, actual, differing }) {
  const marks = [...differing].map((differs) => (differs === '1' ? 'ff3030' : '202020')).join('');
  return [
    subheading(title),
    element(
      'div',
      { id: 'pictures' },
      drawing(against, width, wanted),
      drawing('head', width, actual),
      drawing('difference', width, marks),
    ),
  ];
}

function mismatchRow({ source, region, offset, guard, wanted, actual, note, store }) {
  const code = (text) => element('code', {}, text);
  return [
    code(place(region, offset)),
    code(wanted),
    code(actual),
    store
      ? `${hex(store.instruction.address, 4)}, workgroup ${store.workgroup}, wave ${store.wave}, lane ${store.lane}`
      : '',
    [source === 'reference' ? '' : `wanted by ${source}`, guard ? 'guard bytes' : '', note, store?.standing]
      .filter((part) => part)
      .join('; '),
  ];
}

/** Returns pairs of hex digits, with those marked that another string has otherwise. */
function markedBytes(digits, other, tone, gap) {
  return (digits.match(/../g) ?? []).flatMap((pair, index) => [
    index > 0 && index % 4 === 0 ? gap + gap : index > 0 ? gap : '',
    pair === other.slice(2 * index, 2 * index + 2)
      ? pair
      : element('mark', { class: `tone-${tone}` }, pair),
  ]);
}

function linePair(label, wanted, actual, gap) {
  const line = (start, digits, other, tone) =>
    element('div', {}, quiet(start), markedBytes(digits, other, tone, gap));
  if (wanted === actual) {
    return [line(`${label}        `, wanted, actual, 'passed')];
  }
  return [
    line(`${label} wanted `, wanted, actual, 'passed'),
    line(`${' '.repeat(label.length)} actual `, actual, wanted, 'failed'),
  ];
}

function hexDifference({ region, offset, wanted, actual }, source) {
  const lines = [];
  for (let at = 0; 2 * at < wanted.length; at += BYTES_IN_A_LINE) {
    const part = (digits) => digits.slice(2 * at, 2 * (at + BYTES_IN_A_LINE));
    lines.push(...linePair(hex(offset + at, 4), part(wanted), part(actual), ' '));
  }
  return [subheading(`${place(region, offset)}, against ${source}`), element('pre', {}, lines)];
}

const valueDifference = ({ region, offset, wanted, actual }) =>
  linePair(place(region, offset), wanted, actual, '');

function listing(lines, mismatches) {
  const stores = mismatches.flatMap((mismatch) => mismatch.store ?? []);
  const tones = new Map([
    ...stores.flatMap(({ producer }) => (producer ? [[producer.address, 'skipped']] : [])),
    ...stores.map(({ instruction }) => [instruction.address, 'failed']),
  ]);
  const known = [...lines, ...stores.map((store) => store.instruction)];
  const all = [...new Map(known.map((line) => [line.address, line])).values()];
  if (all.length === 0) {
    return [];
  }
  const longestInstruction = 20;
  const shown = all
    .sort((one, other) => one.address - other.address)
    .flatMap(({ address, text }, index) => {
      const marked = tones.has(address) ? { class: `marked tone-${tones.get(address)}` } : {};
      const line = element('div', marked, quiet(`${hex(address, 4)} `), text);
      const skips = index > 0 && address - all[index - 1].address > longestInstruction;
      return skips ? [element('div', {}, quiet('...')), line] : [line];
    });
  const title = lines.length > 0 ? 'Guest listing' : 'Guest stores (the listing is not included)';
  const legend = [
    [' ', element('mark', { class: 'tone-failed' }, 'wrong store')],
    lines.length > 0 ? [' ', element('mark', { class: 'tone-skipped' }, 'its value')] : [],
  ];
  return [element('h3', {}, title, ...(stores.length > 0 ? legend : [])), element('pre', {}, shown)];
}

