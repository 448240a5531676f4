package io.muster.system.areg;

import io.muster.api.areg.Receipt;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Draft;
import io.muster.system.harness.Reply;
import io.muster.system.harness.Stack;
import io.muster.system.harness.TestAgent;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CyclicBarrier;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The cast of the AREG tests. Each test has publishers of its own, with rate limits of their own.
 */
abstract class AregStory {

  static final String ENTRIES = "/v1/entries";

  final Stack stack = Stack.shared();
  final String aliceName = "alice-" + UUID.randomUUID();
  final String bobName = "bob-" + UUID.randomUUID();
  final Caller alice = stack.user(aliceName);
  final Caller bob = stack.user(bobName);
  final Caller anyone = new Caller(stack.url());
  final TestAgent agent = stack.agent("billing");

  static String path(Receipt entry) {
    return ENTRIES + "/" + entry.registryId();
  }

  String agentPath(String rest) {
    return "/v1/agents/" + agent.id() + "/" + rest;
  }

  Reply tryToPublish(Draft draft) {
    return alice.post(ENTRIES, draft);
  }

  /** The code of the 422 that the draft must get. */
  String unprocessable(Draft draft) {
    return tryToPublish(draft).expect(422).errorCode();
  }

  static List<Reply> allAtOnce(int count, IntFunction<Reply> request) {
    var start = new CyclicBarrier(count);
    var replies =
        IntStream.range(0, count)
            .mapToObj(n ->
                CompletableFuture.supplyAsync(
                    () -> {
                      await(start);
                      return request.apply(n);
                    },
                    Thread::startVirtualThread))
            .toList();
    return replies.stream().map(CompletableFuture::join).toList();
  }

  private static void await(CyclicBarrier barrier) {
    try {
      barrier.await();
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
