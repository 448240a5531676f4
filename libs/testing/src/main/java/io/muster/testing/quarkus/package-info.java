@NullMarked
package io.muster.testing.quarkus;

import org.jspecify.annotations.NullMarked;
