package io.muster.system.bench.corpus;

import static io.muster.system.harness.Patience.eventually;

import io.muster.api.directory.ListingSummary;
import io.muster.system.bench.Measurement;
import io.muster.system.bench.WriteLoad;
import io.muster.system.harness.Caller;
import io.muster.system.harness.Stack;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Generated signed cards, each on an HTTPS host of its own, listed through the real pipeline.
 *
 * @param cards in the order that the postings number them
 * @param intake the second half of the load; the first half is its warm-up
 */
public record Listings(
    List<Card> cards,
    Map<String, Integer> numberByUrl,
    Postings byTrait,
    Postings byTag,
    Postings byWord,
    Measurement intake) {

  /** What was served. */
  public record Card(String url, List<String> traits, List<String> tags, List<String> words) {}

  public static Listings load(Stack stack, int size, Random random) throws InterruptedException {
    var generator = new CardGenerator(random);
    var cards = new ArrayList<Card>();
    var numberByUrl = new HashMap<String, Integer>();
    var byTrait = new Postings();
    var byTag = new Postings();
    var byWord = new Postings();
    for (int i = 0; i < size; i++) {
      var agent = stack.agent("card");
      var generated = generator.next(agent);
      var url = agent.serveSigned(generated.card());
      cards.add(new Card(url, generated.traits(), generated.tags(), generated.words()));
      numberByUrl.put(url, i);
      byTrait.add(i, generated.traits());
      byTag.add(i, generated.tags());
      byWord.add(i, generated.allWords());
    }
    submit(stack, cards.subList(0, size / 2));
    var intake = submit(stack, cards.subList(size / 2, size));
    return new Listings(cards, numberByUrl, byTrait, byTag, byWord, intake);
  }

  public Card any(Random random) {
    return cards.get(random.nextInt(cards.size()));
  }

  /** One or two words of some card's description. */
  public List<String> someWords(Random random) {
    var description = any(random).words();
    return random
        .ints(1 + random.nextInt(2), 0, description.size())
        .mapToObj(description::get)
        .toList();
  }

  public BitSet withAny(List<String> words) {
    var numbers = new BitSet();
    words.forEach(word -> numbers.or(byWord.with(word)));
    return numbers;
  }

  /** Whether the listing is one of these cards. */
  public boolean isAmong(ListingSummary listing, BitSet numbers) {
    var number = numberByUrl.get(listing.cardUrl());
    return number != null && numbers.get(number);
  }

  private static Measurement submit(Stack stack, List<Card> cards) throws InterruptedException {
    var registry = stack.admin().at(stack.url("registry"));
    var search = new Caller(stack.url("search"));
    long expected = signed(search) + cards.size();
    return WriteLoad.measure(
        stack,
        cards,
        card -> registry.submit(card.url()),
        () ->
            eventually()
                .alias("every card to be searchable as signed")
                .pollInterval(Duration.ofMillis(50))
                .atMost(Duration.ofMillis(60_000 + 50L * cards.size()))
                .until(() -> signed(search) == expected));
  }

  private static long signed(Caller search) {
    return search.search("trait=signed&limit=1").total();
  }
}
