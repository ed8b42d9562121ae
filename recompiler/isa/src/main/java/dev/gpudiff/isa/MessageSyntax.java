package dev.gpudiff.isa;

import java.util.List;

/** How the message of {@code s_sendmsg} is written. */
final class MessageSyntax {
  private static final List<String> MESSAGES =
      List.of(
          "",
          "MSG_INTERRUPT",
          "MSG_GS",
          "MSG_GS_DONE",
          "MSG_SAVEWAVE",
          "MSG_STALL_WAVE_GEN",
          "MSG_HALT_WAVES",
          "MSG_ORDERED_PS_DONE",
          "MSG_EARLY_PRIM_DEALLOC",
          "MSG_GS_ALLOC_REQ",
          "MSG_GET_DOORBELL",
          "MSG_GET_DDID",
          "",
          "",
          "",
          "MSG_SYSMSG");
  private static final int GS = 2;
  private static final int GS_DONE = 3;
  private static final int SYSTEM = 15;

  private MessageSyntax() {}

  private static List<String> operations(int message) {
    return switch (message) {
      case GS -> List.of("", "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT");
      case GS_DONE -> List.of("GS_OP_NOP", "GS_OP_CUT", "GS_OP_EMIT", "GS_OP_EMIT_CUT");
      case SYSTEM ->
          List.of("", "SYSMSG_OP_ECC_ERR_INTERRUPT", "SYSMSG_OP_REG_RD", "", "SYSMSG_OP_TTRACE_PC");
      default -> List.of();
    };
  }

  private static boolean hasStream(int message, int operation) {
    return (message == GS || message == GS_DONE) && operation != 0;
  }

  private static boolean isDefined(int message, int operation, int stream) {
    List<String> operations = operations(message);
    boolean known =
        operations.isEmpty()
            ? operation == 0
            : operation < operations.size() && !operations.get(operation).isEmpty();
    return known
        && !MESSAGES.get(message).isEmpty()
        && (stream == 0 || hasStream(message, operation));
  }

  static String print(int value) {
    int message = value & 15;
    int operation = value >> 4 & 7;
    int stream = value >> 8 & 3;
    if (!isDefined(message, operation, stream)) {
      return (value & ~0x37f) != 0
          ? Integer.toString(value)
          : "sendmsg(" + message + ", " + operation + ", " + stream + ")";
    }
    List<String> operations = operations(message);
    return "sendmsg("
        + MESSAGES.get(message)
        + (operations.isEmpty() ? "" : ", " + operations.get(operation))
        + (hasStream(message, operation) ? ", " + stream : "")
        + ")";
  }

  static int read(Cursor cursor) {
    if (!cursor.acceptCall("sendmsg")) {
      return cursor.integer("a message", 0, 0xffff);
    }
    int named = cursor.acceptOneOf(MESSAGES);
    int message = named >= 0 ? named : cursor.integer("the message", 0, 15);
    int operation =
        cursor.accept(",")
            ? ImmediateSyntax.readNameOrNumber(cursor, operations(message), "the operation", 7)
            : 0;
    int stream = cursor.accept(",") ? cursor.integer("the stream", 0, 3) : 0;
    cursor.expect(")");
    if (named >= 0 && !isDefined(message, operation, stream)) {
      throw cursor.error(MESSAGES.get(message) + " has no such operation or stream");
    }
    return message | operation << 4 | stream << 8;
  }
}
