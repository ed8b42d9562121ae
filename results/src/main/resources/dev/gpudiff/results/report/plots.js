// Plots of size and time for one device. Points that share a pixel are drawn once.

const PLOT = { width: 560, height: 240, left: 52, right: 545, top: 10, bottom: 205 };
const TIME_BINS_A_DECADE = 6;

const least = (values) => values.reduce((one, other) => Math.min(one, other), Infinity);
const most = (values) => values.reduce((one, other) => Math.max(one, other), -Infinity);

/** Returns an axis of whole decades that holds some positive values. */
function logAxis(values) {
  const low = Math.floor(Math.log10(least(values)));
  const high = Math.floor(Math.log10(most(values))) + 1;
  const steps = high - low > 2 ? [1] : [1, 2, 5];
  const decades = Array.from({ length: high - low + 1 }, (_, index) => 10 ** (low + index));
  return {
    low,
    high,
    ticks: decades.flatMap((decade) => steps.map((step) => step * decade)).filter((tick) => tick <= 10 ** high),
    at: (value) => PLOT.left + ((PLOT.right - PLOT.left) * (Math.log10(value) - low)) / (high - low),
  };
}

/** Returns an upright axis with round steps that holds some values, and zero. */
function linearAxis(values, unit) {
  const span = Math.max(most(values), 0) - Math.min(least(values), 0) || 1;
  const decade = 10 ** Math.floor(Math.log10(span / 5));
  const round = [1, 2, 5, 10].map((factor) => factor * decade).find((size) => span / size <= 5);
  const step = unit ? round : Math.max(1, round);
  const low = Math.min(0, Math.floor(least(values) / step));
  const high = Math.max(low + 1, 0, Math.ceil(most(values) / step));
  return {
    unit,
    ticks: Array.from({ length: high - low + 1 }, (_, index) => (low + index) * step),
    at: (value) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value / step - low)) / (high - low),
  };
}

function frame(caption, xTitle, xAxis, yAxis, marks) {
  const label = (x, y, anchor, text) => shape('text', { x, y, 'text-anchor': anchor }, text);
  const rules = yAxis.ticks.flatMap((tick) => {
    const y = yAxis.at(tick);
    return [
      shape('line', { class: tick === 0 ? 'zero' : 'rule', x1: PLOT.left, x2: PLOT.right, y1: y, y2: y }),
      label(PLOT.left - 6, y + 3, 'end', number(tick) + yAxis.unit),
    ];
  });
  return shape(
    'svg',
    { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: 'img', 'aria-label': caption },
    rules,
    xAxis.ticks.map((tick) =>
      label(xAxis.at(tick), PLOT.bottom + 14, xAxis.at(tick) < PLOT.right ? 'middle' : 'end', number(tick)),
    ),
    label((PLOT.left + PLOT.right) / 2, PLOT.height - 4, 'middle', xTitle),
    marks,
  );
}

const figure = (caption, content) =>
  element('figure', { class: 'panel' }, element('figcaption', {}, caption), content);

/** Plots head's change against base's figure. A click calls back with the nearest case's name. */
function changePlot(title, xTitle, pairs, onPick) {
  const points = pairs
    .filter(({ base, head }) => base > 0 && head > 0)
    .map(({ name, base, head }) => ({ name, base, change: 100 * (head / base - 1) }));
  if (points.length === 0) {
    return figure(title, paragraph(quiet('Not measured on this device.')));
  }
  const xAxis = logAxis(points.map((point) => point.base));
  const yAxis = linearAxis(points.map((point) => point.change), '%');
  for (const point of points) {
    point.x = Math.round(xAxis.at(point.base));
    point.y = Math.round(yAxis.at(point.change));
  }
  const withSign = (sign) => points.filter((point) => Math.sign(point.change) === sign);
  const dots = (sign, tone) =>
    shape('path', {
      class: `points tone-${tone}`,
      d: [...new Set(withSign(sign).map(({ x, y }) => `M${x} ${y}h0`))].join(''),
    });
  const [less, equal, more] = [-1, 0, 1].map((sign) => number(withSign(sign).length));
  const caption = `${title}: less with head in ${less} cases, more in ${more}, equal in ${equal}`;
  const plot = frame(caption, xTitle, xAxis, yAxis, [dots(0, 'fixed'), dots(-1, 'passed'), dots(1, 'failed')]);
  plot.addEventListener('click', (event) => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(plot.getScreenCTM().inverse());
    const distance = ({ x, y }) => Math.hypot(x - at.x, y - at.y);
    const nearest = points.reduce((one, other) => (distance(other) < distance(one) ? other : one));
    if (distance(nearest) < 10) {
      onPick(nearest.name);
    }
  });
  return figure(caption, plot);
}

function timeHistogram(milliseconds) {
  const title = 'Cases by time taken, with compiling and waiting';
  if (milliseconds.length === 0) {
    return figure(title, paragraph(quiet('Not measured on this device.')));
  }
  const xAxis = logAxis(milliseconds);
  const bins = new Array((xAxis.high - xAxis.low) * TIME_BINS_A_DECADE).fill(0);
  for (const time of milliseconds) {
    bins[Math.floor((Math.log10(time) - xAxis.low) * TIME_BINS_A_DECADE)]++;
  }
  const yAxis = linearAxis(bins, '');
  const width = (PLOT.right - PLOT.left) / bins.length;
  const bars = bins.map((count, bin) =>
    shape(
      'rect',
      { x: PLOT.left + bin * width + 1, y: yAxis.at(count), width: width - 2, height: PLOT.bottom - yAxis.at(count) },
      shape('title', {}, `${number(count)} cases`),
    ),
  );
  return figure(title, frame(title, 'milliseconds', xAxis, yAxis, bars));
}

function showPlots(rows, device, onPick) {
  const own = rows.filter((row) => row.cells[device.index]);
  const cell = (row) => row.cells[device.index];
  const fails = (each) => each.standing === 'failed' || each.verdict === 'already-failing';
  const sizes = own
    .filter((row) => !row.cells.some(fails))
    .map((row) => ({ name: row.name, base: cell(row).base.words, head: cell(row).head.words }));
  const times = (stage, nanosecondsInAUnit) =>
    device.timed.map((timed) => ({
      name: timed.name,
      base: timed[stage].baseNanoseconds / nanosecondsInAUnit,
      head: timed[stage].headNanoseconds / nanosecondsInAUnit,
    }));
  const races =
    device.timed.length === 0
      ? []
      : [
          changePlot('Cold pipeline time', "base's milliseconds", times('pipeline', 1e6), onPick),
          changePlot('Dispatch time', "base's microseconds", times('dispatch', 1e3), onPick),
        ];
  byId('plots').replaceChildren(
    changePlot('SPIR-V size', "base's words", sizes, onPick),
    timeHistogram(own.map((row) => cell(row).milliseconds).filter((time) => time > 0)),
    ...races,
  );
}

