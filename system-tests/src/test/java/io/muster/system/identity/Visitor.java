package io.muster.system.identity;

import io.muster.system.harness.Caller;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A person on Keycloak's pages. The JDK's cookie jar would hold back its Secure cookies. */
final class Visitor {
  private static final Pattern FORM = Pattern.compile("<form[^>]* action=\"([^\"]+)\"");
  private static final Pattern CODE = Pattern.compile("name=\"code\" value=\"([^\"]+)\"");

  private final Map<String, String> cookies = new HashMap<>();
  private URI address;
  private String page;

  Visitor(String url) {
    address = URI.create(url);
    page = send("GET", null);
  }

  Visitor signIn(String user, String password) {
    return submit("username=" + user + "&password=" + password);
  }

  Visitor consent() {
    return submit("accept=Yes&code=" + find(CODE));
  }

  private Visitor submit(String fields) {
    address = address.resolve(find(FORM).replace("&amp;", "&"));
    page = send("POST", fields);
    return this;
  }

  private String send(String method, String body) {
    var reply =
        new Caller(address.toString())
            .withHeader("Content-Type", "application/x-www-form-urlencoded")
            .withHeader("Cookie", String.join("; ", cookies.values()))
            .send(method, "", body);
    for (var header : reply.headers().allValues("Set-Cookie")) {
      cookies.put(header.split("=", 2)[0], header.split(";", 2)[0]);
    }
    if (reply.status() != 302) {
      return reply.expect(200).text();
    }
    address = address.resolve(reply.header("Location"));
    return send("GET", null);
  }

  private String find(Pattern pattern) {
    var found = pattern.matcher(page);
    if (!found.find()) {
      throw new AssertionError("No " + pattern + " in " + page);
    }
    return found.group(1);
  }
}
