@NullMarked
package io.muster.embedded.issuer;

import org.jspecify.annotations.NullMarked;
