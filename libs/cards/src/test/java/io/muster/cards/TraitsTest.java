package io.muster.cards;

import static io.muster.cards.TestCards.card;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraitsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'capabilities':{'streaming':'True','push_notifications':true}          | push_notifications streaming
          'capabilities':{'pushNotifications':false,'push_notifications':true}   | ``
          'capabilities':{'pushNotifications':null,'push_notifications':true}    | push_notifications
          'capabilities':['streaming']                                           | ``
          'supports_authenticated_extended_card':true                            | extended_card
          'url':'x'                                                              | a2a:0.3 transport:jsonrpc
          'url':' ','additionalInterfaces':[{'url':'x','transport':'GRPC'}]      | ``
          'url':'x','protocolVersion':'0.2.6','preferredTransport':'REST'        | a2a:0.2 transport:http_json
          'url':'x','additionalInterfaces':[{'url':'y','transport':'stdio'}]     | a2a:0.3 transport:jsonrpc transport:other
          'supportedInterfaces':[{'url':'x','transport':'gRPC'},{'url':null}]    | a2a:1.0 transport:grpc
          'protocolVersion':'0.3','supportedInterfaces':[{'url':'x','protocolBinding':'json-rpc'}] | a2a:0.3 transport:jsonrpc
          'defaultInputModes':['Text/HTML; charset=x','application/ld+json','*/*'] | input:json input:other input:text
          'skills':[{'outputModes':['image','audio/ogg','pdf','application/zip']}] | output:audio output:file output:image output:pdf
          """)
  void followWhatTheCardDeclares(String members, String traits) {
    assertThat(
            card(members).traits().stream()
                .filter(trait -> !trait.equals("auth:none"))
                .collect(joining(" ")))
        .isEqualTo(traits);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {'type':'http','scheme':'Bearer'}                            | [{'s':[]}]                        | auth:bearer
          {'scheme':'basic'}                                           | [{'s':null},{}]                   | auth:basic auth:none
          {'api_key_security_scheme':{}}                               | [{'schemes':{'s':{'list':[]}}}]   | auth:api_key
          {'type':'http','httpAuthSecurityScheme':{'scheme':'bearer'}} | [{'schemes':{'s':{}}}]            | auth:bearer
          {'scheme':{'$case':'oauth2SecurityScheme','value':{}}}       | [{'schemes':{'s':['read']}}]      | auth:oauth2
          {'type':'openIdConnect'}                                     | [{'s':[],'undefined':[]}]         | auth:openid_connect auth:other
          {'type':'mutualTLS'}                                         | [{'s':[]},{'schemes':{}}]         | auth:mtls auth:none
          {'type':'none'}                                              | [{'s':[]}]                        | auth:none
          {'type':'http','scheme':'digest'}                            | [{'s':[]}]                        | auth:other
          {'type':'apiKey'}                                            | []                                | auth:none
          {'type':'apiKey'}                                            | ['s']                             | ``
          """)
  void authIsReadInEveryDialect(String scheme, String requirements, String traits) {
    for (var key : new String[] {"security", "securityRequirements"}) {
      var card = card("'securitySchemes':{'s':%s},'%s':%s".formatted(scheme, key, requirements));

      assertThat(String.join(" ", card.traits())).isEqualTo(traits);
    }
  }

  @Test
  void theOldestAuthFormIsReadAndInventedOnesAreNotGuessedAt() {
    assertThat(card("'authentication':{'schemes':['API-Key','public']}").traits())
        .containsExactly("auth:api_key", "auth:none");
    assertThat(card("'authentication':{'schemes':[],'required':false}").traits())
        .containsExactly("auth:none");
    assertThat(card("'auth':{'type':'bearer'}").traits()).isEmpty();
  }

  @Test
  void aCardCannotMintTraitsWithoutEnd() {
    var interfaces =
        IntStream.range(0, 500)
            .mapToObj("{'url':'x','protocolVersion':'%d.0'}"::formatted)
            .collect(joining(","));

    assertThat(card("'supportedInterfaces':[" + interfaces + "]").traits())
        .hasSize(12)
        .allMatch(Traits::isKnown);
  }

  @ParameterizedTest
  @CsvSource({
    "Streaming, streaming, true",
    "transport:HTTP+JSON, transport:http_json, true",
    "transport:HTTP JSON, transport:http_json, true",
    "transport:HTTP%2BJSON, transport:http_json, true",
    "transport:other, transport:other, true",
    "transport:pigeon, transport:pigeon, false",
    "A2A:1.0, a2a:1.0, true",
    "streming, streming, false"
  })
  void filtersAreForgivingButTyposAreNotKnown(String filter, String trait, boolean known) {
    assertThat(Traits.normalise(filter)).isEqualTo(trait);
    assertThat(Traits.isKnown(trait)).isEqualTo(known);
  }
}
