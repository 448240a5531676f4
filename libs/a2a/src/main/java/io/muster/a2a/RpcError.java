package io.muster.a2a;

/** The error codes of JSON-RPC 2.0 and of A2A 1.0 section 5.4. */
public enum RpcError {
  PARSE_ERROR(-32700),
  INVALID_REQUEST(-32600),
  METHOD_NOT_FOUND(-32601),
  INVALID_PARAMS(-32602),
  INTERNAL_ERROR(-32603),
  /** Muster's own: a well-formed call that it will not or cannot serve. */
  REFUSED(-32000),
  TASK_NOT_FOUND(-32001),
  TASK_NOT_CANCELABLE(-32002),
  PUSH_NOTIFICATION_NOT_SUPPORTED(-32003),
  UNSUPPORTED_OPERATION(-32004),
  CONTENT_TYPE_NOT_SUPPORTED(-32005),
  VERSION_NOT_SUPPORTED(-32009);

  private final int code;

  RpcError(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }
}
