@NullMarked
package io.muster.definitions;

import org.jspecify.annotations.NullMarked;
