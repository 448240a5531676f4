@NullMarked
package io.muster.registry.catalog;

import org.jspecify.annotations.NullMarked;
