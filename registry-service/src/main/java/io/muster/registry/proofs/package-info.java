@NullMarked
package io.muster.registry.proofs;

import org.jspecify.annotations.NullMarked;
