@NullMarked
package io.muster.embedded.kafka;

import org.jspecify.annotations.NullMarked;
