package io.muster.local;

import io.muster.embedded.issuer.IssuerKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

@Command(name = "token", description = "Print a bearer token of the local issuer, valid for a day.")
final class TokenCommand implements Callable<Integer> {
  @Mixin DataOptions data = new DataOptions();

  @Option(names = "--user", paramLabel = "NAME", description = "The subject. Default: local.")
  String user = "local";

  @Option(names = "--group", paramLabel = "NAME", description = "A group to be in. Repeatable.")
  List<String> groups = new ArrayList<>();

  @Option(names = "--admin", description = "Grant the admin role.")
  boolean admin;

  @Override
  public Integer call() throws IOException {
    if (user.isBlank()) {
      throw new ParameterException(new CommandLine(this), "--user needs a name");
    }
    if (admin) {
      groups.add(IssuerKey.ADMIN_GROUP);
    }
    System.out.println(data.open().issuerKey().token(user, groups));
    return 0;
  }
}
