package io.muster.system.telemetry;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.muster.embedded.Loopback;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.resource.v1.Resource;
import io.opentelemetry.proto.trace.v1.Span;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Receives spans by OTLP over HTTP, on loopback. */
final class Collector implements AutoCloseable {
  record Received(String service, Span span) {
    String traceId() {
      return HexFormat.of().formatHex(span.getTraceId().toByteArray());
    }
  }

  private final Collection<Received> received = new ConcurrentLinkedQueue<>();
  private final HttpServer server;

  Collector() throws IOException {
    server = HttpServer.create(new InetSocketAddress(Loopback.ADDRESS, 0), 0);
    server.createContext("/v1/traces", this::receive);
    server.start();
  }

  String url() {
    return "http://" + Loopback.HOST + ":" + server.getAddress().getPort();
  }

  List<Received> all() {
    return List.copyOf(received);
  }

  List<Received> trace(String id) {
    return received.stream().filter(each -> each.traceId().equals(id)).toList();
  }

  /** The named span and its ancestors, the root first, each as "service: name". */
  List<String> pathTo(String name, String traceId) {
    var trace = trace(traceId);
    var path = new ArrayList<String>();
    var step = trace.stream().filter(each -> each.span.getName().equals(name)).findFirst();
    while (step.isPresent()) {
      path.addFirst(step.get().service + ": " + step.get().span.getName());
      var parent = step.get().span.getParentSpanId();
      step = trace.stream().filter(each -> each.span.getSpanId().equals(parent)).findFirst();
    }
    return path;
  }

  private void receive(HttpExchange exchange) throws IOException {
    try (exchange) {
      var request = ExportTraceServiceRequest.parseFrom(exchange.getRequestBody());
      for (var resource : request.getResourceSpansList()) {
        var service = serviceOf(resource.getResource());
        resource.getScopeSpansList().stream()
            .flatMap(scope -> scope.getSpansList().stream())
            .forEach(span -> received.add(new Received(service, span)));
      }
      exchange.sendResponseHeaders(200, -1);
    }
  }

  private static String serviceOf(Resource resource) {
    return resource.getAttributesList().stream()
        .filter(attribute -> attribute.getKey().equals("service.name"))
        .map(attribute -> attribute.getValue().getStringValue())
        .findFirst()
        .orElseThrow();
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
