@NullMarked
package io.muster.api.proofs;

import org.jspecify.annotations.NullMarked;
