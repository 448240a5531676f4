@NullMarked
package io.muster.crawler.checks;

import org.jspecify.annotations.NullMarked;
