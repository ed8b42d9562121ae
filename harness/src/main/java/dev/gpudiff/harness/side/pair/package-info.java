/** Ordinary compute modules, with no guest program behind them, on synthetic data. */
package dev.gpudiff.harness.side.pair;
