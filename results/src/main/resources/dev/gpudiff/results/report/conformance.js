// The table of conformance.html. All that the results hold is shown as text.
const table = JSON.parse(document.getElementById('table-data').textContent);
const TONES = { wrong: 'failed', missing: 'skipped', right: 'passed', untested: 'fixed' };
const entries = [
  ...table.instructions.filter(entry => entry.status === 'wrong'),
  ...table.unexplained.map(example => ({ mnemonic: '(a whole case)', status: 'wrong', example })),
  ...table.instructions.filter(entry => entry.status !== 'wrong'),
];

function make(tag, text, className = '') {
  return Object.assign(document.createElement(tag), { textContent: text ?? '', className });
}

function row(entry) {
  const example = entry.example ?? {};
  const blocks = entry.blockedCases ? `blocks ${entry.blockedCases} of the cases` : '';
  const status = make('td');
  status.append(make('span', example.fault ?? entry.status, `badge tone-${TONES[entry.status]}`));
  const account = make('td');
  account.append(...(entry.example ? [example.instruction, example.inputs, example.detail] : [blocks, entry.reason])
    .filter(Boolean).map(line => make('div', line)));
  const line = make('tr');
  line.append(make('td', entry.mnemonic), status,
    ...[entry.right, entry.wrong, entry.refused].map(count => make('td', count || '')), account,
    ...[example.wanted, example.actual, [example.name, example.part].filter(Boolean).join(': ')].map(text => make('td', text)), make('td', entry.standing, 'quiet'));
  return { line, status: entry.status, words: line.textContent.toLowerCase() };
}

const rows = entries.map(row);
const filter = document.getElementById('filter');
const boxes = Object.fromEntries(Object.keys(TONES).map(status => {
  const box = Object.assign(make('input'), { type: 'checkbox', checked: status !== 'untested' });
  const label = make('label', `${table.instructions.filter(entry => entry.status === status).length} ${status} `);
  label.prepend(box);
  document.getElementById('statuses').append(label);
  return [status, box];
}));

function show() {
  const wanted = filter.value.trim().toLowerCase();
  document.getElementById('rows').replaceChildren(
    ...rows.filter(each => boxes[each.status].checked && each.words.includes(wanted)).map(each => each.line));
}

document.getElementById('side').textContent = `${table.side.name} on ${table.devices.map(device => device.id).join(', ')}`;
document.getElementById('notes').append(...table.notes.map(note => make('p', note)));
document.addEventListener('input', show);
show();
