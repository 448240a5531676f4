@NullMarked
package io.muster.verifier;

import org.jspecify.annotations.NullMarked;
