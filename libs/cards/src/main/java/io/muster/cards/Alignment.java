package io.muster.cards;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;

/**
 * Lines up the elements of two arrays by identity, in linear time.
 *
 * @param replaced elements without a match that stand in the same gap between matched ones
 * @param reordered whether the matched elements are in another order
 */
record Alignment(
    List<Pair> matched,
    List<Pair> replaced,
    List<Field> removed,
    List<Field> added,
    boolean reordered) {

  record Pair(Field before, Field after) {}

  static Alignment of(List<Field> before, List<Field> after, Function<Field, String> identity) {
    var places = new HashMap<String, Deque<Integer>>();
    for (int i = 0; i < before.size(); i++) {
      places.computeIfAbsent(identity.apply(before.get(i)), _ -> new ArrayDeque<>()).add(i);
    }
    var matched = new ArrayList<Pair>();
    var kept = new boolean[before.size()];
    var newcomers = new ArrayList<Deque<Field>>(List.of(new ArrayDeque<>()));
    boolean reordered = false;
    int previous = -1;
    for (var element : after) {
      var candidates = places.get(identity.apply(element));
      if (candidates == null || candidates.isEmpty()) {
        newcomers.getLast().add(element);
        continue;
      }
      int place = candidates.remove();
      kept[place] = true;
      reordered |= place < previous;
      previous = place;
      matched.add(new Pair(before.get(place), element));
      newcomers.add(new ArrayDeque<>());
    }
    var replaced = new ArrayList<Pair>();
    var removed = new ArrayList<Field>();
    int gap = 0;
    for (int i = 0; i < before.size(); i++) {
      if (kept[i]) {
        gap++;
      } else if (newcomers.get(gap).isEmpty()) {
        removed.add(before.get(i));
      } else {
        replaced.add(new Pair(before.get(i), newcomers.get(gap).remove()));
      }
    }
    var added = newcomers.stream().flatMap(Deque::stream).toList();
    return new Alignment(matched, replaced, removed, added, reordered);
  }
}
