@NullMarked
package io.muster.crawler;

import org.jspecify.annotations.NullMarked;
