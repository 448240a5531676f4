@NullMarked
package io.muster.embedded.postgres;

import org.jspecify.annotations.NullMarked;
