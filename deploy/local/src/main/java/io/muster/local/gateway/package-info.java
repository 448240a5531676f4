@NullMarked
package io.muster.local.gateway;

import org.jspecify.annotations.NullMarked;
