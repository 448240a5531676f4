@NullMarked
package io.muster.search.registry;

import org.jspecify.annotations.NullMarked;
