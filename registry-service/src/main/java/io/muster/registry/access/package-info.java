@NullMarked
package io.muster.registry.access;

import org.jspecify.annotations.NullMarked;
