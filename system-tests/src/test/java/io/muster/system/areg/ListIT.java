package io.muster.system.areg;

import static io.muster.system.harness.Caller.encode;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.api.areg.Entry;
import io.muster.api.areg.EntryPage;
import io.muster.api.areg.Receipt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListIT extends AregStory {

  @Test
  void tagsAreOrAndEveryOtherFilterIsAnd() {
    publish("1.0.0", List.of("a"), List.of("x"), "Core");
    publish("2.0.0", List.of("b", "100%"), List.of("x", "y"), "Tooled");
    publish("3.0.0", List.of("c"), List.of("y"), "Core");

    assertThat(versions("")).containsExactly("3.0.0", "2.0.0", "1.0.0");
    assertThat(versions("&tag=a&tag=b")).containsExactly("2.0.0", "1.0.0");
    assertThat(versions("&capability=x&capability=y")).containsExactly("2.0.0");
    assertThat(versions("&conformance_level=Core&capability=y")).containsExactly("3.0.0");
    assertThat(versions("&tag=100%25")).containsExactly("2.0.0");
    assertThat(versions("&tag=%25")).isEmpty();
    assertThat(versions("&conformance_level=core")).isEmpty();
  }

  @Test
  void aListFollowsPatchesAndYanksAtOnce() {
    var entry = publish("1.0.0", List.of("a"), List.of(), "Core");
    assertThat(versions("&tag=a")).hasSize(1);

    alice.patch(path(entry), Map.of("tags", List.of("b"))).expect(200);
    assertThat(versions("&tag=a")).isEmpty();
    assertThat(versions("&tag=b")).hasSize(1);

    alice.yank(entry, "retired");
    assertThat(versions("&tag=b")).isEmpty();
    assertThat(versions("&tag=b&include_yanked=true")).hasSize(1);
  }

  @Test
  void pagingRepeatsAndSkipsNoneOfManyPublishedAtOnce() {
    var published = allAtOnce(25, n -> alice.post(ENTRIES, agent.version("1.0." + n)).expect(201));

    var paged = new ArrayList<Entry>();
    for (var page = 1; page <= 5; page++) {
      var found = list("&per_page=7&page=" + page);
      assertThat(found).extracting("total", "page", "perPage").containsExactly(25L, (long) page, 7);
      paged.addAll(found.entries());
    }

    assertThat(paged).isSortedAccordingTo(Comparator.comparing(Entry::publishedAt).reversed());
    assertThat(paged)
        .extracting(entry -> entry.registryId().toString())
        .containsExactlyInAnyOrderElementsOf(
            published.stream().map(reply -> reply.at("/registry_id")).toList());
    assertThat(list("").entries()).hasSize(20);
  }

  @Test
  void enormousNumbersGetARightAnswer() {
    alice.publish(agent.version("1.0.0"));

    assertThat(list("&per_page=" + "9".repeat(40)).perPage()).isEqualTo(100);
    assertThat(list("&page=" + "9".repeat(40)))
        .extracting("entries", "total")
        .containsExactly(List.of(), 1L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "page=0",
        "page=-1",
        "page=x",
        "page=1.5",
        "per_page=0",
        "per_page=",
        "include_yanked=maybe",
        "tag=%00",
        "publisher_url=%00"
      })
  void aBadParameterIsNamed(String parameter) {
    assertThat(anyone.get(ENTRIES + "?" + parameter).expect(400).at("/detail"))
        .contains(parameter.substring(0, parameter.indexOf('=')));
  }

  private Receipt publish(
      String version, List<String> tags, List<String> capabilities, String level) {
    return alice.publish(
        agent
            .version(version)
            .with("/tags", tags)
            .with("/required_capabilities", capabilities)
            .with("/conformance_level", level));
  }

  private EntryPage list(String filters) {
    return anyone
        .get(ENTRIES + "?publisher_url=" + encode(agent.site().origin()) + filters)
        .expect(200)
        .as(EntryPage.class);
  }

  private List<String> versions(String filters) {
    var page = list(filters);
    assertThat(page.total()).isEqualTo(page.entries().size());
    return page.entries().stream().map(Entry::agentVersion).toList();
  }
}
