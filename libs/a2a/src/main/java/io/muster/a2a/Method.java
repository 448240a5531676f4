package io.muster.a2a;

import static io.muster.a2a.RpcError.PUSH_NOTIFICATION_NOT_SUPPORTED;
import static io.muster.a2a.RpcError.TASK_NOT_FOUND;
import static io.muster.a2a.RpcError.UNSUPPORTED_OPERATION;

import org.jspecify.annotations.Nullable;

/** A2A's operations, with their JSON-RPC names in 1.0 and in 0.3. */
public enum Method {
  SEND_MESSAGE("SendMessage", "message/send"),
  STREAM_MESSAGE("SendStreamingMessage", "message/stream"),
  GET_TASK("GetTask", "tasks/get"),
  LIST_TASKS("ListTasks", null),
  CANCEL_TASK("CancelTask", "tasks/cancel"),
  SUBSCRIBE_TO_TASK("SubscribeToTask", "tasks/resubscribe"),
  CREATE_PUSH_CONFIG("CreateTaskPushNotificationConfig", "tasks/pushNotificationConfig/set"),
  GET_PUSH_CONFIG("GetTaskPushNotificationConfig", "tasks/pushNotificationConfig/get"),
  LIST_PUSH_CONFIGS("ListTaskPushNotificationConfigs", "tasks/pushNotificationConfig/list"),
  DELETE_PUSH_CONFIG("DeleteTaskPushNotificationConfig", "tasks/pushNotificationConfig/delete"),
  GET_EXTENDED_CARD("GetExtendedAgentCard", "agent/getAuthenticatedExtendedCard");

  private final String current;
  private final @Nullable String legacy;

  Method(String current, @Nullable String legacy) {
    this.current = current;
    this.legacy = legacy;
  }

  static Method named(String name, Version version) {
    var hint = "";
    for (var method : values()) {
      if (name.equals(method.current) || name.equals(method.legacy)) {
        var home = name.equals(method.current) ? Version.V1_0 : Version.V0_3;
        if (home == version) {
          return method;
        }
        hint = " For that one, send the header " + Version.HEADER + ": " + home.number() + ".";
      }
    }
    throw new RpcException(
        RpcError.METHOD_NOT_FOUND, "A2A " + version.number() + " has no such method." + hint);
  }

  /** What an agent without this operation answers, by A2A 1.0 section 3.3.4. */
  RpcException unsupported() {
    return switch (this) {
      case GET_TASK, CANCEL_TASK ->
          new RpcException(TASK_NOT_FOUND, "A task ends with its answer, and is not kept.");
      case CREATE_PUSH_CONFIG, GET_PUSH_CONFIG, LIST_PUSH_CONFIGS, DELETE_PUSH_CONFIG ->
          new RpcException(PUSH_NOTIFICATION_NOT_SUPPORTED, "This agent sends no notifications.");
      case STREAM_MESSAGE, SUBSCRIBE_TO_TASK ->
          new RpcException(UNSUPPORTED_OPERATION, "This agent does not stream.");
      case SEND_MESSAGE, LIST_TASKS, GET_EXTENDED_CARD ->
          new RpcException(UNSUPPORTED_OPERATION, "This agent does not offer " + current + ".");
    };
  }
}
