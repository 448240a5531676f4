@NullMarked
package io.muster.cards;

import org.jspecify.annotations.NullMarked;
