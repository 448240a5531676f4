package io.muster.cards;

import static io.muster.cards.TestCards.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CardDiffTest {
  @Test
  void spacingAndKeyOrderAreNoChange() {
    assertThat(diff("'a':1,'b':[{'x':1,'y':2}]", "'b':[ {'y':2,'x':1} ],'a':1")).isEmpty();
  }

  @Test
  void insertingOneElementIsOneDifference() {
    assertThat(diff("'tags':['a','b','c']", "'tags':['new','a','b','c']"))
        .containsExactly("ADDED /tags/0 null>'new' null");
  }

  @Test
  void skillsAreMatchedById() {
    assertThat(
            diff(
                "'skills':[{'id':'old'},{'id':'book','name':'Book'}]",
                "'skills':[{'id':'new'},{'id':'more'},{'id':'book','name':'Reserve'}]"))
        .containsExactlyInAnyOrder(
            "CHANGED /skills/2/name 'Book'>'Reserve' null",
            "REMOVED /skills/0 {'id':'old'}>null null",
            "ADDED /skills/0 null>{'id':'new'} null",
            "ADDED /skills/1 null>{'id':'more'} null");
  }

  @Test
  void whatMattersToACallerIsMarked() {
    assertThat(
            diff(
                "'supported_interfaces':[{'url':'a'}],'provider':{'url':'a'},'skills':[{'id':'s'}],"
                    + "'securitySchemes':{'k':{'name':'A','description':'a'}},'security':[{'k':[]}]",
                "'supported_interfaces':[{'url':'b'}],'provider':{'url':'b'},"
                    + "'skills':[{'id':'s','security':[]}],"
                    + "'securitySchemes':{'k':{'name':'B','description':'b'}}"))
        .containsExactly(
            "CHANGED /supported_interfaces/0/url 'a'>'b' ENDPOINT",
            "CHANGED /provider/url 'a'>'b' null",
            "ADDED /skills/0/security null>[] AUTH",
            "CHANGED /securitySchemes/k/name 'A'>'B' AUTH",
            "CHANGED /securitySchemes/k/description 'a'>'b' null",
            "REMOVED /security [{'k':[]}]>null AUTH");
  }

  @Test
  void anotherPreferredInterfaceIsAChangeOfEndpoint() {
    assertThat(diff("'supportedInterfaces':['a','b']", "'supportedInterfaces':['b','a']"))
        .containsExactly("CHANGED /supportedInterfaces ['a','b']>['b','a'] ENDPOINT");
  }

  @Test
  void aNewSignatureIsOneLineWithoutBase64() {
    assertThat(
            diff(
                "'signatures':[{'protected':'AAAA','signature':'AAAA'}]",
                "'signatures':[{'protected':'BBBB','signature':'BBBB'}]"))
        .singleElement()
        .asString()
        .startsWith("CHANGED /signatures '1 signature")
        .doesNotContain("AAAA", "BBBB");
  }

  @Test
  void thousandsOfChangesAreOneReplacementThatKeepsItsMark() {
    var many =
        IntStream.range(0, 5000).mapToObj(Integer::toString).collect(Collectors.joining(","));

    assertThat(diff("'security':[]", "'security':[" + many + "]"))
        .singleElement()
        .asString()
        .startsWith("CHANGED /security []>[0,1,")
        .endsWith("AUTH");
  }

  private static List<String> diff(String before, String after) {
    return CardDiff.between(json("{" + before + "}"), json("{" + after + "}")).stream()
        .map(
            d -> "%s %s %s>%s %s".formatted(d.kind(), d.path(), d.before(), d.after(), d.concern()))
        .map(line -> line.replace('"', '\''))
        .toList();
  }
}
