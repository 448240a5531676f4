package io.muster.crawler.fetch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryAfterTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "120                              | 2027-01-01T00:02:00Z",
        "99999999999999999999999          | 2095-01-19T03:14:07Z",
        "Tue, 05 Jan 2027 08:00:00 GMT    | 2027-01-05T08:00:00Z",
        "Tuesday, 05-Jan-27 08:00:00 GMT  | 2027-01-05T08:00:00Z",
        "Tue Jan  5 08:00:00 2027         | 2027-01-05T08:00:00Z",
        "-5                               |",
        "soon                             |",
        "''                               |",
      })
  void readsSecondsAndEveryDateFormat(String header, Instant expected) {
    assertThat(RetryAfter.parse(header, Instant.parse("2027-01-01T00:00:00Z"))).isEqualTo(expected);
  }
}
