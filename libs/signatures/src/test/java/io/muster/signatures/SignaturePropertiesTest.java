package io.muster.signatures;

import static io.muster.signatures.Signing.JKU;
import static io.muster.signatures.Signing.KEY;
import static io.muster.signatures.Signing.base64url;
import static io.muster.signatures.Signing.json;
import static io.muster.signatures.Signing.verify;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.muster.cards.CardReader;
import io.muster.cards.JsonDocument;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.erdtman.jcs.JsonCanonicalizer;

class SignaturePropertiesTest {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

  /** Its three forms are the same bytes, so an edit has every form to hide in. */
  private static final byte[] SIGNED =
      KEY.signCard(
          json(
              """
              {'name':'Ferry','capabilities':{'streaming':true,'extensions':[{'uri':'u','params':{'a':[1]}}]},
               'supportedInterfaces':[{'url':'https://ferry.example','protocolBinding':'GRPC'}],
               'securitySchemes':{'s':{'oauth2SecurityScheme':{'flows':{'implicit':{'scopes':{'r':'R'}}}}}},
               'securityRequirements':[{'schemes':{'s':{'list':['r']}}}],
               'skills':[{'id':'book','tags':['travel']}]}
              """),
          JKU);

  @Property(seed = "1", tries = 500)
  void anyJsonGivesAVerdictThatIsNotValid(
      @ForAll("objects") ObjectNode card, @ForAll("objects") ObjectNode header) {
    header.put("alg", "ES256");
    var signatures = card.putArray("signatures").add(header);
    signatures.addObject().put("protected", base64url(header.toString())).put("signature", "AAAA");
    signatures.add(CardReader.tree(SIGNED).at("/signatures/0"));

    assertThat(verify(bytes(card)).result()).isEqualTo(Verdict.Result.INVALID);
  }

  @Property(seed = "2", tries = 200)
  void aSignedCardSurvivesNewSpacingAndKeyOrder(
      @ForAll("objects") ObjectNode card, @ForAll Random random) {
    var signed = CardReader.tree(KEY.signCard(bytes(card), JKU));

    assertThat(verify(shuffled(signed, random).toPrettyString().getBytes(UTF_8)).signed()).isTrue();
  }

  @Property(seed = "3", tries = 1500)
  void noEditStaysValidButAnEmptyFieldThatA2aDefines(
      @ForAll Random random, @ForAll("keys") String key, @ForAll("values") JsonNode value) {
    var original = CardReader.tree(SIGNED);
    var edited = (ObjectNode) original.deepCopy();
    var signatures = edited.remove("signatures");
    var containers = new ArrayList<JsonNode>();
    collect(edited, containers);
    var target = containers.get(random.nextInt(containers.size()));
    boolean mayBeHarmless = target.isObject() && !target.has(key) && saysNothing(key, value);
    if (target instanceof ObjectNode object) {
      object.set(key, value);
    } else {
      ((ArrayNode) target).add(value);
    }
    edited.set("signatures", signatures);
    Assume.that(!mayBeHarmless && !edited.toString().equals(original.toString()));

    assertThat(verify(bytes(edited)).signed()).isFalse();
  }

  @Property(seed = "4", tries = 500)
  void canonicalFormsMatchTheRfcsLibrary(@ForAll("objects") ObjectNode document)
      throws IOException {
    assertCanonical(bytes(document));
  }

  @Property(seed = "5", tries = 200)
  void everyNormalDoubleIsWrittenAsTheRfcsLibraryDoes(@ForAll Random random) throws IOException {
    var numbers = NODES.arrayNode();
    random
        .longs(100)
        .mapToDouble(Double::longBitsToDouble)
        .filter(number -> Double.isFinite(number) && Math.abs(number) >= Double.MIN_NORMAL)
        .forEach(numbers::add);
    for (int exponent = -9; exponent < 24; exponent++) {
      numbers.add(random.nextInt(1000) * Math.pow(10, exponent)).add(Math.pow(10, exponent));
    }

    assertCanonical(bytes(numbers));
  }

  @Provide
  Arbitrary<String> keys() {
    return Arbitraries.of(
        "name",
        "url",
        "id",
        "tags",
        "skills",
        "capabilities",
        "streaming",
        "required",
        "params",
        "provider",
        "security",
        "schemes",
        "jwk",
        "jku",
        "kid",
        "kty",
        "x-own",
        "x-é😀",
        "x-\uFB33");
  }

  @Provide
  Arbitrary<ObjectNode> objects() {
    return objects(values());
  }

  @Provide
  Arbitrary<JsonNode> values() {
    Arbitrary<JsonNode> scalars =
        Arbitraries.oneOf(
            List.of(
                Arbitraries.of("null", "true", "false", "''", "'EC'", "[]", "{}")
                    .map(text -> CardReader.tree(json(text))),
                Arbitraries.strings()
                    .withCharRange('\0', '\u2030')
                    .excludeChars('\'')
                    .ofMaxLength(8)
                    .map(NODES::textNode),
                Arbitraries.doubles().between(-1e9, 1e9).map(NODES::numberNode)));
    return Arbitraries.recursive(
        () -> scalars,
        inner ->
            Arbitraries.oneOf(
                List.of(
                    scalars,
                    inner.list().ofMaxSize(3).map(all -> NODES.arrayNode().addAll(all)),
                    objects(inner))),
        3);
  }

  private Arbitrary<ObjectNode> objects(Arbitrary<JsonNode> values) {
    return Arbitraries.maps(keys(), values).ofMaxSize(4).map(all -> NODES.objectNode().setAll(all));
  }

  private static boolean saysNothing(String key, JsonNode value) {
    if (key.startsWith("x-")) {
      return false;
    }
    if (value.isObject()) {
      return value
          .propertyStream()
          .allMatch(member -> saysNothing(member.getKey(), member.getValue()));
    }
    return List.of("null", "\"\"", "[]").contains(value.toString())
        || (key.equals("required") && value.toString().equals("false"));
  }

  private static void collect(JsonNode node, List<JsonNode> containers) {
    if (node.isContainerNode()) {
      containers.add(node);
      node.forEach(child -> collect(child, containers));
    }
  }

  private static JsonNode shuffled(JsonNode node, Random random) {
    if (node.isArray()) {
      return NODES
          .arrayNode()
          .addAll(node.valueStream().map(each -> shuffled(each, random)).toList());
    }
    if (!node.isObject()) {
      return node;
    }
    var members = new ArrayList<>(node.properties());
    Collections.shuffle(members, random);
    var object = NODES.objectNode();
    members.forEach(member -> object.set(member.getKey(), shuffled(member.getValue(), random)));
    return object;
  }

  private static void assertCanonical(byte[] json) throws IOException {
    assertThat(new String(CanonicalJson.of(JsonDocument.parse(json)), UTF_8))
        .isEqualTo(new JsonCanonicalizer(json).getEncodedString());
  }

  private static byte[] bytes(JsonNode node) {
    return node.toString().getBytes(UTF_8);
  }
}
