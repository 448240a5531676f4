@NullMarked
package io.muster.local.demo;

import org.jspecify.annotations.NullMarked;
