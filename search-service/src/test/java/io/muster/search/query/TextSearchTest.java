package io.muster.search.query;

import static io.muster.search.ListingBuilder.listing;
import static org.assertj.core.api.Assertions.assertThat;

import io.muster.cards.Card.Skill;
import io.muster.search.TestIndex;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextSearchTest {
  private static TestIndex index;

  @BeforeAll
  static void fill(@TempDir Path folder) throws IOException {
    index = new TestIndex(folder);
    index.add(
        listing("Skies")
            .described("Hourly forecasts for sailors and pilots")
            .on("met-1.skies.test"),
        listing("Café Zürich").described("Ψηφιακός βοηθός").by("Northwind's Kitchens"),
        listing("TicketBot")
            .skill(
                new Skill(
                    "open_GitHub_issue",
                    "Escalate",
                    "Pages whoever is on call",
                    List.of("incident-response"),
                    List.of("The printer is smoking"))));
    index.add(
        listing("助手").described("查询天气和空气质量"),
        listing("翻訳くん").described("日本語のドキュメントを英語に翻訳します"),
        listing("Ledger").described("Reads an invoice, among very many other kinds of paper"),
        listing("Invoice Reader Pro").described("Reads paper"),
        listing("Invoice Reader").described("Reads paper"));
  }

  @AfterAll
  static void close() throws IOException {
    index.close();
  }

  @ParameterizedTest
  @CsvSource({
    "pilots hourly, Skies",
    "forecasting, Skies",
    "the forecast of a sailor, Skies",
    "met-1.skies.test, Skies",
    "skies.test, Skies",
    "https://met-1.skies.test/.well-known/agent-card.json, Skies",
    "CAFE zurich, Café Zürich",
    "cafe\u0301, Café Zürich",
    "ｃａｆｅ, Café Zürich",
    "ΒΟΗΘΟΣ, Café Zürich",
    "northwind kitchen, Café Zürich",
    "ticketbot, TicketBot",
    "ticket bot, TicketBot",
    "github issues, TicketBot",
    "escalating, TicketBot",
    "whoever, TicketBot",
    "incident response, TicketBot",
    "printer, TicketBot",
    "天气, 助手",
    "天气查询, 助手",
    "质, 助手",
    "翻訳, 翻訳くん",
    "ドキュメント翻訳, 翻訳くん",
    "ﾄﾞｷｭﾒﾝﾄ, 翻訳くん",
    "+hourly -pilots (sailors)~, Skies"
  })
  void finds(String text, String name) {
    assertThat(names(text)).containsExactly(name);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"%", "*", "*:*", "_", "\"", "fore*", "kind=listing", "hourly OR printer", "气天"})
  void findsNothingFor(String text) {
    assertThat(names(text)).isEmpty();
  }

  @Test
  void theExactNameComesFirstAndAPassingMentionLast() {
    assertThat(names("invoice reader")).containsExactly("Invoice Reader", "Invoice Reader Pro");
    assertThat(names("invoices")).hasSize(3).endsWith("Ledger");
  }

  @Test
  void anyWordWillDoWhenAskedAndMoreWordsRankHigher() {
    assertThat(index.names("q=hourly+pilots+printer")).isEmpty();
    assertThat(index.names("q=hourly+pilots+printer&match=any"))
        .containsExactly("Skies", "TicketBot");
  }

  private static List<String> names(String text) {
    return index.names("q=" + URLEncoder.encode(text, StandardCharsets.UTF_8));
  }
}
