package io.muster.system.bench.corpus;

import io.muster.api.Json;
import io.muster.system.bench.Measurement;
import io.muster.system.bench.WriteLoad;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Generated signed entries, two versions of each agent, published through the real pipeline.
 *
 * @param entries in the order that the postings number them
 * @param intake the second half of the load; the first half is its warm-up
 */
public record Entries(
    List<Published> entries, Postings byTag, Postings byCapability, Measurement intake) {
  public static final String LATEST_VERSION = "1.10.0";

  private static final int AGENTS_PER_HOST = 50;

  /** What was published. */
  public record Published(
      UUID agentId, List<String> tags, List<String> capabilities, byte[] body) {}

  public static Entries load(Stack stack, int size, Random random) throws InterruptedException {
    var tags = new Vocabulary(500, random);
    var capabilities = new Vocabulary(20, random);
    var text = new Vocabulary(5000, random);
    var entries = new ArrayList<Published>();
    var byTag = new Postings();
    var byCapability = new Postings();
    for (var agent : agents(stack, size / 2, random)) {
      for (var version : List.of("1.9.0", LATEST_VERSION)) {
        var itsTags = tags.distinctWords(4);
        var needs = capabilities.distinctWords(3).stream().map("tool."::concat).toList();
        var definition = agent.definition(version);
        definition.withObject("/agent").put("instructions", String.join(" ", text.words(150)));
        var draft =
            agent
                .version(version, Json.write(definition))
                .with("/tags", itsTags)
                .with("/required_capabilities", needs);
        byTag.add(entries.size(), itsTags);
        byCapability.add(entries.size(), needs);
        entries.add(new Published(agent.id(), itsTags, needs, Json.write(draft)));
      }
    }
    var shuffled = new ArrayList<>(entries);
    Collections.shuffle(shuffled, random);
    publish(stack, shuffled.subList(0, size / 2));
    var intake = publish(stack, shuffled.subList(size / 2, shuffled.size()));
    return new Entries(entries, byTag, byCapability, intake);
  }

  public Published any(Random random) {
    return entries.get(random.nextInt(entries.size()));
  }

  private static List<TestAgent> agents(Stack stack, int count, Random random) {
    var publishers =
        Stream.generate(() -> stack.agent("publisher"))
            .limit(Math.ceilDiv(count, AGENTS_PER_HOST))
            .toList();
    var agents = new ArrayList<TestAgent>();
    for (int i = 0; i < count; i++) {
      var publisher = publishers.get(i % publishers.size());
      var id = UUID.nameUUIDFromBytes(ByteBuffer.allocate(8).putLong(random.nextLong()).array());
      agents.add(new TestAgent("agent " + i, publisher.site(), id, publisher.key()));
    }
    return agents;
  }

  private static Measurement publish(Stack stack, List<Published> entries)
      throws InterruptedException {
    var registry = stack.admin().at(stack.url("registry"));
    return WriteLoad.measure(
        stack, entries, entry -> registry.post("/v1/entries", entry.body()).expect(201), () -> {});
  }
}
