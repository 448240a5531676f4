package io.muster.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.muster.api.Json;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;

/** Makes Quarkus write responses as the rest of Muster writes JSON. */
@Singleton
class ApiJson implements ObjectMapperCustomizer {

  @Override
  public void customize(ObjectMapper mapper) {
    Json.configure(mapper);
  }
}
