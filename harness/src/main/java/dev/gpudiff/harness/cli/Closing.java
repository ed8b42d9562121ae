package dev.gpudiff.harness.cli;

import picocli.CommandLine.Model.CommandSpec;

/** A mixin that owns what it opened until the command has ended. */
interface Closing {
  void close();

  /** Closes every such mixin of a command and its subcommands. */
  static void closeAll(CommandSpec command) {
    for (CommandSpec mixin : command.mixins().values()) {
      if (mixin.userObject() instanceof Closing owner) {
        owner.close();
      }
      closeAll(mixin);
    }
    command.subcommands().values().forEach(each -> closeAll(each.getCommandSpec()));
  }
}
