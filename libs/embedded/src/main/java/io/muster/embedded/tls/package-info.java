@NullMarked
package io.muster.embedded.tls;

import org.jspecify.annotations.NullMarked;
