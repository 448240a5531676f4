@NullMarked
package io.muster.registry.accounts;

import org.jspecify.annotations.NullMarked;
